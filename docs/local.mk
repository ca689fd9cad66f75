dist_doc_DATA = \
	ChangeLog \
	README.md \
	docs/architecture.md \
	docs/balance.md \
	docs/bosses-and-waves.md \
	docs/bots.md \
	docs/building.md \
	docs/coop.md \
	docs/effects.md \
	docs/fight.gif \
	docs/files.md \
	docs/hosting.md \
	docs/modding.md \
	docs/observing.md \
	docs/performance.md \
	docs/playing.md \
	docs/progress.md \
	docs/rules.md \
	docs/scripting.md \
	docs/terminals.md \
	docs/testing.md

examplesdir = $(docdir)/examples
dist_examples_SCRIPTS = docs/examples/bot.py

moddir = $(examplesdir)/mod
dist_mod_DATA = \
	docs/examples/mod/enemies.json \
	docs/examples/mod/maps.json \
	docs/examples/mod/weapons.json
modmapsdir = $(moddir)/maps
dist_modmaps_DATA = docs/examples/mod/maps/belfry.txt

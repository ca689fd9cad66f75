data_files = \
	data/boons.json \
	data/bosses.json \
	data/buffs.json \
	data/characters.json \
	data/difficulties.json \
	data/drops.json \
	data/elites.json \
	data/enemies.json \
	data/maps.json \
	data/maps/crypt.txt \
	data/maps/forge.txt \
	data/maps/harbour.txt \
	data/maps/keep.txt \
	data/maps/marsh.txt \
	data/maps/wildwood.txt \
	data/perks.json \
	data/ranks.json \
	data/rules.json \
	data/training.json \
	data/upgrades.json \
	data/weapons.json

EXTRA_DIST += $(data_files)

data_files = \
	data/boons.json \
	data/bosses.json \
	data/buffs.json \
	data/characters.json \
	data/difficulties.json \
	data/drops.json \
	data/elites.json \
	data/enemies.json \
	data/feats.json \
	data/hazards.json \
	data/maps.json \
	data/maps/crypt.txt \
	data/maps/forge.txt \
	data/maps/harbour.txt \
	data/maps/heath.txt \
	data/maps/keep.txt \
	data/maps/marsh.txt \
	data/maps/mere.txt \
	data/maps/wildwood.txt \
	data/perks.json \
	data/ranks.json \
	data/rules.json \
	data/statuses.json \
	data/tags.json \
	data/training.json \
	data/trials.json \
	data/twists.json \
	data/upgrades.json \
	data/waves.json \
	data/weapons.json

# How the game looks, which is no part of a run's content.
palette_file = data/look/palette.json
places_file = data/look/places.json
card_looks_file = data/look/cards.json
EXTRA_DIST += $(palette_file) $(places_file) $(card_looks_file)

# How it plays never changes: that release's saves and replays are played with it, and so are tests.
first_release = data/releases/0.1.0
first_release_files = \
	data/releases/0.1.0/boons.json \
	data/releases/0.1.0/bosses.json \
	data/releases/0.1.0/buffs.json \
	data/releases/0.1.0/characters.json \
	data/releases/0.1.0/difficulties.json \
	data/releases/0.1.0/drops.json \
	data/releases/0.1.0/elites.json \
	data/releases/0.1.0/enemies.json \
	data/releases/0.1.0/maps.json \
	data/releases/0.1.0/maps/crypt.txt \
	data/releases/0.1.0/maps/forge.txt \
	data/releases/0.1.0/maps/harbour.txt \
	data/releases/0.1.0/maps/keep.txt \
	data/releases/0.1.0/maps/marsh.txt \
	data/releases/0.1.0/maps/wildwood.txt \
	data/releases/0.1.0/perks.json \
	data/releases/0.1.0/ranks.json \
	data/releases/0.1.0/rules.json \
	data/releases/0.1.0/statuses.json \
	data/releases/0.1.0/training.json \
	data/releases/0.1.0/upgrades.json \
	data/releases/0.1.0/weapons.json

EXTRA_DIST += $(data_files) $(first_release_files)

# The suites of the game's rules. The scenario suites play on frozen content, and are what
# scripts/mutate holds to account.
scenario_suites = \
	tests/aids_test.c \
	tests/aims_test.c \
	tests/boons_test.c \
	tests/bots_test.c \
	tests/chains_test.c \
	tests/characters_test.c \
	tests/cheats_test.c \
	tests/choices_test.c \
	tests/clashes_test.c \
	tests/dealing_test.c \
	tests/drops_test.c \
	tests/effect_examples_test.c \
	tests/effects_test.c \
	tests/flags_test.c \
	tests/forms_test.c \
	tests/gaits_test.c \
	tests/hazards_test.c \
	tests/hordes_test.c \
	tests/lures_test.c \
	tests/market_test.c \
	tests/maze_test.c \
	tests/measures_test.c \
	tests/movement_test.c \
	tests/offers_test.c \
	tests/openings_test.c \
	tests/ordeals_test.c \
	tests/perks_test.c \
	tests/phases_test.c \
	tests/properties_test.c \
	tests/questions_test.c \
	tests/schedule_test.c \
	tests/seats_test.c \
	tests/shop_test.c \
	tests/spawns_test.c \
	tests/state_test.c \
	tests/stats_test.c \
	tests/statuses_test.c \
	tests/tables_test.c \
	tests/tiles_test.c \
	tests/tricks_test.c \
	tests/trophies_test.c \
	tests/upgrades_test.c \
	tests/waves_test.c \
	tests/weapons_test.c

rule_suites = \
	$(scenario_suites) \
	tests/golden_test.c \
	tests/live_builds_test.c \
	tests/live_data_test.c \
	tests/live_variety_test.c \
	tests/support/deck.c \
	tests/support/deck.h \
	tests/support/live.c \
	tests/support/live.h \
	tests/support/scenario.c \
	tests/support/scenario.h \
	tests/support/stage.c \
	tests/support/stage.h

EXTRA_DIST += tests/golden tests/tangle

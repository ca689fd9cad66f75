# The suites of the game's rules.
rule_suites = \
	tests/aids_test.c \
	tests/balance_test.c \
	tests/boons_test.c \
	tests/content_test.c \
	tests/drops_test.c \
	tests/maze_test.c \
	tests/movement_test.c \
	tests/perks_test.c \
	tests/properties_test.c \
	tests/seats_test.c \
	tests/shop_test.c \
	tests/upgrades_test.c \
	tests/waves_test.c

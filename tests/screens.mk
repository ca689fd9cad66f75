# The suites that read the real screen.
screen_suites = \
	tests/card_looks_test.c \
	tests/cards_fit_test.c \
	tests/cards_test.c \
	tests/cast_test.c \
	tests/colours_test.c \
	tests/coop_screen_test.c \
	tests/every_screen_test.c \
	tests/keyboard_test.c \
	tests/letters_test.c \
	tests/live_progress_test.c \
	tests/moments_fit_test.c \
	tests/moments_test.c \
	tests/motion_test.c \
	tests/screen_ahead_test.c \
	tests/screen_arena_test.c \
	tests/screen_board_test.c \
	tests/screen_ending_test.c \
	tests/screen_horde_test.c \
	tests/screen_market_test.c \
	tests/screen_menus_test.c \
	tests/screen_progress_test.c \
	tests/screen_state_test.c \
	tests/screen_shop_test.c \
	tests/signals_test.c \
	tests/terminal_test.c

# A suite is one file in this list; see docs/testing.md.
test_suites = \
	tests/aids_test.c \
	tests/bad_input_test.c \
	tests/balance_test.c \
	tests/boons_test.c \
	tests/content_test.c \
	tests/coop_screen_test.c \
	tests/coop_test.c \
	tests/coop_wire_test.c \
	tests/drops_test.c \
	tests/durability_test.c \
	tests/layers_test.c \
	tests/manual_test.c \
	tests/maze_test.c \
	tests/modding_test.c \
	tests/movement_test.c \
	tests/options_test.c \
	tests/perks_test.c \
	tests/progress_test.c \
	tests/properties_test.c \
	tests/replay_test.c \
	tests/screen_arena_test.c \
	tests/screen_menus_test.c \
	tests/screen_shop_test.c \
	tests/script_test.c \
	tests/seats_test.c \
	tests/shop_test.c \
	tests/terminal_test.c \
	tests/upgrades_test.c \
	tests/waves_test.c

test_support = \
	tests/support/lab.c \
	tests/support/lab.h \
	tests/support/path.c \
	tests/support/path.h \
	tests/support/program.c \
	tests/support/program.h \
	tests/support/runner.c \
	tests/support/talk.c \
	tests/support/talk.h \
	tests/support/team.c \
	tests/support/team.h \
	tests/support/terminal.c \
	tests/support/terminal.h \
	tests/support/test.c \
	tests/support/test.h

test_flags = -I$(srcdir)/tests -D_GNU_SOURCE $(TESTING_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_srcdir)"' -DBUILD_FOLDER='"$(abs_builddir)"'

EXTRA_DIST += saves
EXTRA_DIST += tests/leaks.supp
EXTRA_PROGRAMS += tests/run
CLEANFILES += tests/run$(EXEEXT)
tests_run_SOURCES = $(test_suites) $(test_support)
tests_run_CPPFLAGS = $(AM_CPPFLAGS) $(test_flags)
tests_run_LDADD = $(game_libraries) $(TESTING_LIBS) -lutil -lm

# Automake's own harness would hide Check's report in a log.
if CAN_TEST
check-local: tests/run$(EXEEXT) wavekeep$(EXEEXT)
	tests/run$(EXEEXT)
else
check-local:
	@echo "The tests need Check and libvterm. On Debian or Ubuntu, install the packages" \
		"check and libvterm-dev, then run configure again." >&2; exit 1
endif

# A suite is one file in one of three lists; see docs/testing.md.
include tests/rules.mk
include tests/screens.mk

program_suites = \
	tests/assists_test.c \
	tests/bad_input_test.c \
	tests/board_test.c \
	tests/carried_rules_test.c \
	tests/content_faults_test.c \
	tests/content_flaws_test.c \
	tests/coop_loss_test.c \
	tests/coop_test.c \
	tests/coop_wire_test.c \
	tests/daily_test.c \
	tests/disk_test.c \
	tests/durability_test.c \
	tests/feats_test.c \
	tests/layers_test.c \
	tests/live_words_test.c \
	tests/lock_test.c \
	tests/manual_test.c \
	tests/modding_test.c \
	tests/mods_test.c \
	tests/observe_test.c \
	tests/old_saves_test.c \
	tests/options_test.c \
	tests/progress_test.c \
	tests/recovery_test.c \
	tests/replay_test.c \
	tests/schema_test.c \
	tests/script_test.c \
	tests/search_test.c \
	tests/summary_test.c \
	tests/trial_ladder_test.c

test_support = \
	tests/support/faults.c \
	tests/support/faults.h \
	tests/support/film.c \
	tests/support/film.h \
	tests/support/lab.c \
	tests/support/lab.h \
	tests/support/path.c \
	tests/support/path.h \
	tests/support/program.c \
	tests/support/program.h \
	tests/support/runner.c \
	tests/support/saves.c \
	tests/support/saves.h \
	tests/support/talk.c \
	tests/support/talk.h \
	tests/support/team.c \
	tests/support/team.h \
	tests/support/terminal.c \
	tests/support/terminal.h \
	tests/support/test.c \
	tests/support/test.h \
	tests/support/watch.c \
	tests/support/watch.h

test_flags = -I$(srcdir)/tests $(TESTING_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_srcdir)"' -DBUILD_FOLDER='"$(abs_builddir)"'

EXTRA_DIST += saves
EXTRA_DIST += tests/leaks.supp tests/support/check_schema.py
EXTRA_PROGRAMS += tests/run
CLEANFILES += tests/run$(EXEEXT)
tests_run_SOURCES = $(rule_suites) $(screen_suites) $(program_suites) $(test_support)
nodist_tests_run_SOURCES = frozen_content.c
tests_run_CPPFLAGS = $(AM_CPPFLAGS) $(test_flags)
tests_run_LDADD = $(game_libraries) $(TESTING_LIBS) -lutil -lm

# Most tests run the game built on 0.1.0's content, so that retuning data/ breaks only those that
# ask for the live content.
EXTRA_PROGRAMS += tests/frozen/wavekeep
CLEANFILES += tests/frozen/wavekeep$(EXEEXT) frozen_content.c
tests_frozen_wavekeep_SOURCES = $(wavekeep_SOURCES)
nodist_tests_frozen_wavekeep_SOURCES = frozen_content.c
tests_frozen_wavekeep_LDADD = $(wavekeep_LDADD)
EXTRA_tests_run_DEPENDENCIES = tests/frozen/wavekeep$(EXEEXT) wavekeep$(EXEEXT) $(nodist_schema_DATA)
frozen_content.c: $(bake) $(first_release_files)
	$(call baked,content builtin_content,$(first_release))

include tests/watched/local.mk

# Automake's own harness would hide Check's report in a log.
if CAN_TEST
check-local: tests/run$(EXEEXT)
	tests/run$(EXEEXT)
else
check-local:
	@echo "The tests need Check and libvterm. On Debian or Ubuntu, install the packages" \
		"check and libvterm-dev, then run configure again." >&2; exit 1
endif

# Needs clang; scripts/fuzz builds and runs it.
EXTRA_PROGRAMS += tests/fuzz/run
CLEANFILES += tests/fuzz/run$(EXEEXT)
EXTRA_DIST += tests/fuzz/seeds.py
tests_fuzz_run_SOURCES = \
	tests/fuzz/fuzz.h \
	tests/fuzz/mutate.c \
	tests/fuzz/play.c \
	tests/fuzz/targets.c
nodist_tests_fuzz_run_SOURCES = builtin_content.c
tests_fuzz_run_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
tests_fuzz_run_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_run_LDADD = $(game_libraries)

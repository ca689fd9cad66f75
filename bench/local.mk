# `make check` builds them too, so that they cannot fall behind the code that they measure.
check_PROGRAMS = bench/core bench/coop bench/floor bench/horde bench/replays
EXTRA_DIST += bench/beside.py bench/features.py bench/floor.py bench/large.py bench/measure.py \
	bench/pipe.py bench/report.py bench/termbench.py
bench_core_SOURCES = bench/core.c
nodist_bench_core_SOURCES = builtin_content.c
bench_core_LDADD = $(game_libraries)
bench_coop_SOURCES = bench/coop.c
nodist_bench_coop_SOURCES = builtin_content.c
bench_coop_LDADD = $(game_libraries)
bench_floor_SOURCES = bench/floor.c
bench_floor_LDADD = $(NCURSES_LIBS)
bench_horde_SOURCES = bench/horde.c
nodist_bench_horde_SOURCES = builtin_content.c
bench_horde_LDADD = $(game_libraries)
bench_replays_SOURCES = bench/replays.c
nodist_bench_replays_SOURCES = frozen_content.c
bench_replays_LDADD = $(game_libraries)

.PHONY: bench
bench: bench/core$(EXEEXT) bench/coop$(EXEEXT) bench/floor$(EXEEXT) wavekeep$(EXEEXT)
	$(srcdir)/bench/report.py .

# `make check` builds it too, so that it cannot fall behind the code that it measures.
check_PROGRAMS = bench/core
EXTRA_DIST += bench/report.py bench/termbench
bench_core_SOURCES = bench/core.c
bench_core_LDADD = $(game_libraries)

.PHONY: bench
bench: bench/core$(EXEEXT) wavekeep$(EXEEXT)
	$(srcdir)/bench/report.py .

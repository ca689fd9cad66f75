# Each folder lists its own files in a local.mk.

# X/Open brings wcwidth() and the wide half of ncurses, whose own flags may name an older issue.
AM_CPPFLAGS = -I$(srcdir)/src -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 $(JANSSON_CFLAGS) \
	$(LIBEVENT_CFLAGS) $(filter -I%,$(NCURSES_CFLAGS))

# Without errno a square root is one instruction, and the game starts without loading libm.
# Table rows share a signature, so many of their functions have a parameter that they do not use.
AM_CFLAGS = -std=c11 -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-sign-conversion \
	-Wno-unused-parameter
if WERROR
AM_CFLAGS += -Werror
endif

ARFLAGS = cr

noinst_LIBRARIES =
noinst_PROGRAMS =
EXTRA_PROGRAMS =
CLEANFILES =
EXTRA_DIST = README.md scripts

include data/local.mk
include src/local.mk
include tests/local.mk
include bench/local.mk
include man/local.mk
include docs/local.mk
include tests/fuzz/local.mk

# `make tidy/src/main.c` lints one file; scripts/lint asks for many at once.
tidy/%:
	@clang-tidy --quiet $(srcdir)/$* -- -std=c11 $(DEFS) $(AM_CPPFLAGS) \
		$(if $(filter tests/%,$*),$(test_flags)) -fno-caret-diagnostics

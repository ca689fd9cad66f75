# Each folder lists its own files in a local.mk.

# With _GNU_SOURCE, Linux and Android declare all that macOS and the BSDs declare unasked. The flags
# of ncurses may name an old issue of POSIX, which would hide much of that again.
language_flags = -std=c11 -D_GNU_SOURCE -I$(srcdir)/src
AM_CPPFLAGS = $(language_flags) -DNCURSES_WIDECHAR=1 $(JANSSON_CFLAGS) $(LIBEVENT_CFLAGS) \
	$(filter-out -D_XOPEN_SOURCE% -D_POSIX_C_SOURCE%,$(NCURSES_CFLAGS))

# So that every processor plays as x86-64 does: ARM would have no negative chars, and would fuse a
# multiplication and an addition, which rounds once where x86-64 rounds twice.
arithmetic_flags = -fsigned-char -ffp-contract=off

# Without errno a square root is one instruction, and the game starts without loading libm.
# Table rows share a signature, so many of their functions have a parameter that they do not use.
AM_CFLAGS = $(arithmetic_flags) $(ROUNDING_CFLAGS) -fno-math-errno -Wall -Wextra -Wpedantic \
	-Wshadow -Wconversion -Wformat=2 -Wundef -Wvla -Wstrict-prototypes -Wmissing-prototypes \
	-Wwrite-strings -Wno-sign-conversion -Wno-unused-parameter $(QUIET_CFLAGS)
if WERROR
AM_CFLAGS += -Werror
endif

# Objects from two folders may share a name, so append and never replace.
ARFLAGS = cq

noinst_LIBRARIES =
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

# `make distcheck KEEP_COPY=FOLDER` leaves an installed copy that outlives its source and its build.
installcheck-local:
	$(if $(KEEP_COPY),$(MAKE) install prefix=/usr DESTDIR='$(KEEP_COPY)')

# `make tidy/src/main.c` lints one file; scripts/lint asks for many at once.
tidy/%:
	@clang-tidy --quiet $(srcdir)/$* -- $(DEFS) $(AM_CPPFLAGS) \
		$(if $(filter tests/%,$*),$(test_flags)) -fno-caret-diagnostics

# libengine is all that bake needs; libgame is the rest, with the content that bake makes.
noinst_LIBRARIES += libengine.a libgame.a
libengine_a_SOURCES =
libgame_a_SOURCES =
nodist_libgame_a_SOURCES = builtin_content.c

# These run millions of times in a simulation; configure.ac says what the flags are for.
src/core/%.o src/bot/%.o: CFLAGS += $(HOT_CFLAGS)

bin_PROGRAMS = wavekeep
wavekeep_SOURCES = src/main.c
wavekeep_LDADD = $(game_libraries) $(NCURSES_LIBS)
game_libraries = libgame.a libengine.a $(JANSSON_LIBS) $(LIBEVENT_LIBS)

noinst_PROGRAMS += bake
bake_SOURCES = src/bake/bake.c
bake_LDADD = libengine.a $(JANSSON_LIBS)

CLEANFILES += builtin_content.c
builtin_content.c: bake$(EXEEXT) $(data_files)
	$(AM_V_GEN)./bake$(EXEEXT) $(srcdir)/data >$@.new && mv $@.new $@

include src/core/local.mk
include src/view/local.mk
include src/store/local.mk
include src/bot/local.mk
include src/play/local.mk
include src/net/local.mk
include src/cli/local.mk
include src/tui/local.mk

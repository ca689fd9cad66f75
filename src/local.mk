# libengine is all that bake needs, and libgame is the rest. Each program adds its own
# builtin_content, so that the tests can run the game on content that is never retuned.
noinst_LIBRARIES += libengine.a libgame.a
libengine_a_SOURCES =
libgame_a_SOURCES =
nodist_libgame_a_SOURCES = first_release_text.c builtin_palette.c

# These run millions of times in a simulation; configure.ac says what the flags are for.
src/core/%.o src/bot/%.o: CFLAGS += $(HOT_CFLAGS)

bin_PROGRAMS = wavekeep
wavekeep_SOURCES = src/main.c
nodist_wavekeep_SOURCES = builtin_content.c
wavekeep_LDADD = $(game_libraries) $(NCURSES_LIBS)
game_libraries = libgame.a libengine.a $(JANSSON_LIBS) $(LIBEVENT_LIBS)

noinst_PROGRAMS += bake
bake_SOURCES = src/bake/bake.c
bake_LDADD = libengine.a $(JANSSON_LIBS)

# $(call baked,content NAME,FOLDER) is the recipe for a C file that defines NAME as that folder's
# content. With `text NAME` it is only the text that a profile would store.
baked = $(AM_V_GEN)./bake$(EXEEXT) $(1) $(srcdir)/$(2) >$@.new && mv $@.new $@

CLEANFILES += builtin_content.c first_release_text.c
builtin_content.c: bake$(EXEEXT) $(data_files)
	$(call baked,content builtin_content,data)
first_release_text.c: bake$(EXEEXT) $(first_release_files)
	$(call baked,text first_release_text,$(first_release))

noinst_PROGRAMS += bake-palette
bake_palette_SOURCES = src/bake/palette.c
bake_palette_LDADD = $(bake_LDADD)

CLEANFILES += builtin_palette.c
builtin_palette.c: bake-palette$(EXEEXT) $(palette_file) $(places_file)
	$(AM_V_GEN)./bake-palette$(EXEEXT) $(srcdir)/$(palette_file) $(srcdir)/$(places_file) \
	  >$@.new && mv $@.new $@

include src/core/local.mk
include src/text/local.mk
include src/view/local.mk
include src/store/local.mk
include src/bot/local.mk
include src/play/local.mk
include src/net/local.mk
include src/cli/local.mk
include src/tui/local.mk

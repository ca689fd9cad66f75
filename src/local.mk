# libengine is all that bake needs, and libgame is the rest. Each program adds its own
# builtin_content, so that the tests can run the game on content that is never retuned.
noinst_LIBRARIES += libengine.a libgame.a
libengine_a_SOURCES =
libgame_a_SOURCES =
nodist_libgame_a_SOURCES = first_release_text.c builtin_palette.c builtin_card_looks.c

# configure.ac says what the flags are for. The first run millions of times in a simulation, and the
# second at most once for a key.
hot_code = bot/ core/base/ core/combat/ core/command core/effects/ core/field/ core/horde/ core/run \
	core/seat/ core/turn
small_code = cli/list cli/options cli/simulate/ main net/ play/ store/ tui/ view/motion/ \
	view/words/
$(hot_code:%=src/%%): CFLAGS += $(HOT_CFLAGS)
$(small_code:%=src/%%): CFLAGS += $(SMALL_CFLAGS)
src/tui/terminal/%: SMALL_CFLAGS =

bin_PROGRAMS = wavekeep
wavekeep_SOURCES = src/main.c
nodist_wavekeep_SOURCES = builtin_content.c
wavekeep_LDADD = $(game_libraries) $(NCURSES_LIBS)
game_libraries = libgame.a libengine.a $(JANSSON_LIBS) $(LIBEVENT_LIBS)

include src/core/local.mk
include src/text/local.mk
include src/view/local.mk
include src/store/local.mk
include src/bot/local.mk
include src/play/local.mk
include src/net/local.mk
include src/cli/local.mk
include src/tui/local.mk

EXTRA_PROGRAMS += bake bake-palette bake-cards
bake_SOURCES = src/bake/bake.c src/bake/json_schema.c src/bake/json_schema.h \
	src/bake/empty_pool.c
bake_LDADD = libengine.a $(JANSSON_LIBS)
bake_palette_SOURCES = src/bake/palette.c src/bake/empty_pool.c
bake_palette_LDADD = $(bake_LDADD)
bake_cards_SOURCES = src/bake/cards.c src/bake/empty_pool.c
bake_cards_LDADD = $(bake_LDADD)

# The bake tools run during the build, so a cross build needs a set for its own machine.
if CROSS_COMPILING
bake = ./native-bake
bake_palette = ./native-bake-palette
bake_cards = ./native-bake-cards
else
bake = ./bake$(EXEEXT)
bake_palette = ./bake-palette$(EXEEXT)
bake_cards = ./bake-cards$(EXEEXT)
endif
CLEANFILES += $(bake) $(bake_palette) $(bake_cards)

native-bake: $(bake_SOURCES)
native-bake-palette: $(bake_palette_SOURCES) $(filter %.h,$(libgame_a_SOURCES))
native-bake-cards: $(bake_cards_SOURCES) $(filter %.h,$(libgame_a_SOURCES))
native-bake native-bake-palette native-bake-cards: $(libengine_a_SOURCES)
	$(AM_V_CCLD)$(CC_FOR_BUILD) $(language_flags) $(arithmetic_flags) -o $@ $(filter %.c,$^) \
	  $$(env -u PKG_CONFIG_PATH -u PKG_CONFIG_LIBDIR -u PKG_CONFIG_SYSROOT_DIR \
	     $(PKG_CONFIG_FOR_BUILD) --cflags --libs jansson)

# $(call baked,content NAME,FOLDER) is the recipe for a C file that defines NAME as that folder's
# content. With `text NAME` it is only the text that a profile would store.
baked = $(AM_V_GEN)$(bake) $(1) $(srcdir)/$(2) >$@.new && mv $@.new $@

CLEANFILES += builtin_content.c first_release_text.c
builtin_content.c: $(bake) $(data_files)
	$(call baked,content builtin_content,data)
first_release_text.c: $(bake) $(first_release_files)
	$(call baked,text first_release_text,$(first_release))

CLEANFILES += builtin_palette.c
builtin_palette.c: $(bake_palette) $(palette_file) $(places_file)
	$(AM_V_GEN)$(bake_palette) $(srcdir)/$(palette_file) $(srcdir)/$(places_file) \
	  >$@.new && mv $@.new $@

CLEANFILES += builtin_card_looks.c
builtin_card_looks.c: $(bake_cards) $(card_looks_file)
	$(AM_V_GEN)$(bake_cards) $(srcdir)/$(card_looks_file) >$@.new && mv $@.new $@

# A JSON Schema for each file of a mod. Its descriptions come from the tables of these pages.
schema_pages = $(addprefix $(srcdir)/docs/,modding.md effects.md rules.md bosses-and-waves.md progress.md)
schemadir = $(pkgdatadir)/schema
nodist_schema_DATA = $(patsubst data/%.json,schema/%.schema.json,$(filter %.json,$(data_files)))
CLEANFILES += $(nodist_schema_DATA)
$(nodist_schema_DATA): $(bake) $(data_files) $(schema_pages)
	$(AM_V_GEN)$(MKDIR_P) schema && \
	  $(bake) schema $(@F:.schema.json=.json) $(srcdir)/data $(schema_pages) >$@.new && mv $@.new $@

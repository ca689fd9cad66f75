libengine_a_SOURCES += \
	src/store/assists.c \
	src/store/assists.h \
	src/store/content_bundle.c \
	src/store/content_bundle.h \
	src/store/content_check.c \
	src/store/content_check.h \
	src/store/content_clashes.c \
	src/store/content_clashes.h \
	src/store/content_fingerprint.c \
	src/store/content_fingerprint.h \
	src/store/content_flaws.c \
	src/store/content_link.c \
	src/store/content_link.h \
	src/store/content_load.c \
	src/store/content_load.h \
	src/store/content_schema.c \
	src/store/content_schema.h \
	src/store/content_source.c \
	src/store/content_source.h \
	src/store/document.c \
	src/store/document.h \
	src/store/effect_check.c \
	src/store/files.c \
	src/store/files.h \
	src/store/findings.c \
	src/store/findings.h \
	src/store/history.c \
	src/store/history.h \
	src/store/json_file.c \
	src/store/json_file.h \
	src/store/lock.c \
	src/store/lock.h \
	src/store/map_file.c \
	src/store/map_file.h \
	src/store/places.c \
	src/store/places.h \
	src/store/profile.c \
	src/store/profile.h \
	src/store/record.h \
	src/store/record_read.c \
	src/store/record_write.c \
	src/store/rules_schema.c \
	src/store/settings.c \
	src/store/settings.h \
	src/store/slips.c \
	src/store/slips.h

# These need the content that bake makes.
libgame_a_SOURCES += \
	src/store/board_folder.c \
	src/store/board_folder.h \
	src/store/content_sets.c \
	src/store/content_sets.h \
	src/store/chronicle.c \
	src/store/chronicle.h \
	src/store/journal.c \
	src/store/journal.h \
	src/store/journal_reader.c \
	src/store/journal_reader.h \
	src/store/mods.c \
	src/store/mods.h \
	src/store/setup_line.c \
	src/store/setup_line.h \
	src/store/scores.c \
	src/store/scores.h \
	src/store/snapshot.c \
	src/store/snapshot.h

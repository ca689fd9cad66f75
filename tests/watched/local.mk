# The game on the live content, with a watcher of all that it draws; see watcher.c.
watched_functions = app_push canvas_box canvas_clear canvas_dim canvas_fill canvas_print \
	canvas_put canvas_put_centred canvas_put_left canvas_put_right canvas_wrap \
	daily_days_ago terminal_canvas terminal_show text_add text_add_list text_put

EXTRA_PROGRAMS += tests/watched/wavekeep
CLEANFILES += tests/watched/wavekeep$(EXEEXT)
tests_watched_wavekeep_SOURCES = $(wavekeep_SOURCES) tests/watched/watcher.c
nodist_tests_watched_wavekeep_SOURCES = builtin_content.c
tests_watched_wavekeep_LDFLAGS = $(watched_functions:%=-Wl,--wrap=%)
tests_watched_wavekeep_LDADD = $(wavekeep_LDADD)
EXTRA_tests_run_DEPENDENCIES += tests/watched/wavekeep$(EXEEXT)

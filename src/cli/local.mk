wavekeep_SOURCES += \
	src/cli/coop_script.c \
	src/cli/coop_script.h \
	src/cli/json_out.c \
	src/cli/json_out.h \
	src/cli/lines.c \
	src/cli/lines.h \
	src/cli/list.c \
	src/cli/list.h \
	src/cli/options.c \
	src/cli/options.h \
	src/cli/options_run.c \
	src/cli/progress_json.c \
	src/cli/progress_json.h \
	src/cli/replay.c \
	src/cli/replay.h \
	src/cli/reply_json.c \
	src/cli/reply_json.h \
	src/cli/script.c \
	src/cli/script.h \
	src/cli/simulate/batch.c \
	src/cli/simulate/batch.h \
	src/cli/simulate/outcome.c \
	src/cli/simulate/outcome.h \
	src/cli/simulate/totals.c \
	src/cli/simulate/totals.h \
	src/cli/state_json.c \
	src/cli/state_json.h

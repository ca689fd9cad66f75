wavekeep_SOURCES += \
	src/cli/json_out.h \
	src/cli/lines.c \
	src/cli/lines.h \
	src/cli/list.c \
	src/cli/list.h \
	src/cli/options.c \
	src/cli/options.h \
	src/cli/options_run.c \
	src/cli/reply_json.c \
	src/cli/reply_json.h \
	src/cli/script.c \
	src/cli/script.h \
	src/cli/simulate.h \
	src/cli/state_json.c \
	src/cli/state_json.h

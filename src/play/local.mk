libgame_a_SOURCES += \
	src/play/account.c \
	src/play/account.h \
	src/play/account_shop.c \
	src/play/answer.c \
	src/play/answer.h \
	src/play/choices.c \
	src/play/choices.h \
	src/play/entropy.c \
	src/play/entropy.h \
	src/play/interpret.c \
	src/play/interpret.h \
	src/play/launch.c \
	src/play/launch.h \
	src/play/orders.h \
	src/play/orders_play.c \
	src/play/orders_profile.c \
	src/play/orders_runs.c \
	src/play/relay.c \
	src/play/relay.h \
	src/play/replay.c \
	src/play/replay.h \
	src/play/session.c \
	src/play/session.h \
	src/play/session_files.c \
	src/play/session_files.h \
	src/play/steady.c \
	src/play/steady.h

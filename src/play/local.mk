libgame_a_SOURCES += \
	src/play/account.c \
	src/play/account.h \
	src/play/account_shop.c \
	src/play/answer.c \
	src/play/answer.h \
	src/play/choices.c \
	src/play/choices.h \
	src/play/interpret.c \
	src/play/interpret.h \
	src/play/launch.c \
	src/play/launch.h \
	src/play/replay.c \
	src/play/replay.h \
	src/play/session.c \
	src/play/session.h \
	src/play/steady.c \
	src/play/steady.h

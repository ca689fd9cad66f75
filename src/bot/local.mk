libgame_a_SOURCES += \
	src/bot/bot.c \
	src/bot/bot.h \
	src/bot/draft.c \
	src/bot/draft.h \
	src/bot/dull.c \
	src/bot/dull.h \
	src/bot/labyrinth.c \
	src/bot/labyrinth.h \
	src/bot/planner.c \
	src/bot/planner.h \
	src/bot/reals.h \
	src/bot/sparring.c \
	src/bot/sparring.h \
	src/bot/spending.c \
	src/bot/spending.h \
	src/bot/steady.c \
	src/bot/steady.h \
	src/bot/survey.c \
	src/bot/survey.h \
	src/bot/tactics.c \
	src/bot/tactics.h

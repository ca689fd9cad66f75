libgame_a_SOURCES += \
	src/bot/bot.h

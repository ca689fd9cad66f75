libengine_a_SOURCES += \
	src/text/keys.c \
	src/text/keys.h \
	src/text/parse.c \
	src/text/parse.h \
	src/text/suggest.c \
	src/text/suggest.h \
	src/text/text.c \
	src/text/text.h \
	src/text/utf8.c \
	src/text/utf8.h

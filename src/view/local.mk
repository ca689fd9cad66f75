libengine_a_SOURCES += \
	src/view/parse.c \
	src/view/parse.h \
	src/view/text.c \
	src/view/text.h

libgame_a_SOURCES += \
	src/net/address.c \
	src/net/address.h \
	src/net/coop.c \
	src/net/coop.h \
	src/net/door.c \
	src/net/door.h \
	src/net/guest.c \
	src/net/guest.h \
	src/net/host.c \
	src/net/host.h \
	src/net/host_state.h \
	src/net/link.c \
	src/net/link.h \
	src/net/lobby.c \
	src/net/message.c \
	src/net/message.h \
	src/net/party.c \
	src/net/party.h \
	src/net/plan.h \
	src/net/referee.c \
	src/net/seating.c

AC_PREREQ([2.69])
AC_INIT([Wavekeep], [0.2.0], [], [wavekeep])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

own_cflags=${CFLAGS+yes}
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SYS_LARGEFILE

m4_ifndef([PKG_PROG_PKG_CONFIG],
  [m4_fatal([pkg-config is missing. Install the package pkg-config.])])
PKG_PROG_PKG_CONFIG

dnl NEED_LIBRARY(VARIABLE, pkg-config module, Debian package)
AC_DEFUN([NEED_LIBRARY], [PKG_CHECK_MODULES([$1], [$2], [],
  [AC_MSG_ERROR([$2 is missing. On Debian or Ubuntu, install the package $3.
For other systems, see docs/building.md.])])])
NEED_LIBRARY([NCURSES], [ncursesw >= 6.1], [libncurses-dev])
NEED_LIBRARY([JANSSON], [jansson >= 2.11], [libjansson-dev])
NEED_LIBRARY([LIBEVENT], [libevent_core >= 2.1], [libevent-dev])

dnl The game builds without these; `make check` then names them.
PKG_CHECK_MODULES([TESTING], [check >= 0.15 vterm], [can_test=yes], [can_test=no])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AM_CONDITIONAL([WERROR], [test "$enable_werror" = yes])

dnl The core and the bots are small functions over short lists. Under GCC they run a tenth faster
dnl when inlined far and not vectorised. Whoever gives CFLAGS gets only those.
AC_CHECK_DECL([__clang__], [],
  [test -n "$own_cflags" || HOT_CFLAGS='-O3 -finline-limit=1000 -fno-tree-vectorize'])

dnl On x86 GCC copies a struct such as an enemy with `rep`, which starts more slowly than memcpy.
AC_CHECK_DECL([__x86_64__], [HOT_CFLAGS=${HOT_CFLAGS:+"$HOT_CFLAGS -mstringop-strategy=libcall"}])
AC_SUBST([HOT_CFLAGS])

dnl Menus, files and wording are most of the program and little of its time.
test -n "$own_cflags" || SMALL_CFLAGS=-Os
AC_SUBST([SMALL_CFLAGS])

dnl The game's constants are enums, and newer Clangs warn of arithmetic with them as if in C++.
AS_IF([test "$ac_cv_have_decl___clang__" = yes],
  [QUIET_CFLAGS='-Wno-enum-float-conversion -Wno-enum-enum-conversion'])
AC_SUBST([QUIET_CFLAGS])

dnl The bots weigh their choices in doubles, so every step must round as it does on x86-64. The x87
dnl keeps extra bits between steps, and SSE2 does not.
AC_CHECK_DECL([__i386__], [ROUNDING_CFLAGS='-msse2 -mfpmath=sse'])
AC_SUBST([ROUNDING_CFLAGS])

dnl A cross build makes the bake tools for the machine that it runs on.
AM_CONDITIONAL([CROSS_COMPILING], [test "$cross_compiling" = yes])
AC_ARG_VAR([CC_FOR_BUILD], [in a cross build, the C compiler for this machine @<:@cc@:>@])
AC_ARG_VAR([PKG_CONFIG_FOR_BUILD], [in a cross build, pkg-config for this machine @<:@pkg-config@:>@])
: "${CC_FOR_BUILD:=cc}" "${PKG_CONFIG_FOR_BUILD:=pkg-config}"

dnl The game's tables are full of pointers, and the usual list of them is 60 KB to read at start.
plain_ldflags=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,-z,pack-relative-relocs -Wl,--fatal-warnings"
AC_MSG_CHECKING([whether relocations can be packed])
AC_RUN_IFELSE([AC_LANG_PROGRAM([[int one; int *volatile at = &one;]], [[return at != &one;]])],
  [can_pack=yes], [can_pack=no], [can_pack=no])
AC_MSG_RESULT([$can_pack])
LDFLAGS=$plain_ldflags
AS_IF([test "$can_pack" = yes], [LDFLAGS="$LDFLAGS -Wl,-z,pack-relative-relocs"])

AC_SEARCH_LIBS([sqrt], [m])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

dist_man6_MANS = man/wavekeep.6

# bash-completion loads a file when its command is first completed.
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = man/wavekeep.bash

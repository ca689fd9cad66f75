dist_doc_DATA = \
	README.md \
	docs/architecture.md \
	docs/coop.md \
	docs/hosting.md \
	docs/playing.md \
	docs/scripting.md \
	docs/testing.md

examplesdir = $(docdir)/examples
dist_examples_SCRIPTS = docs/examples/bot.py

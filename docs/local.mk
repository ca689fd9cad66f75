dist_doc_DATA = \
	README.md \
	docs/architecture.md \
	docs/hosting.md \
	docs/playing.md

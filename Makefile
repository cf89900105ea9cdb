# A few names for the CMake presets. Plain cmake works too.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

.PHONY: all run test bench package dist npm web serve test-browsers clean

all:
	@scripts/install-packages build
	cmake --preset release --log-level=WARNING
	cmake --build build --target nonet_product --parallel $(JOBS)

run: all
	build/nonet < examples/boj2580.txt

test:
	@scripts/install-packages build test
	cmake --preset test --log-level=WARNING
	cmake --build build --parallel $(JOBS)
	ctest --test-dir build --parallel $(JOBS) --output-on-failure

# make bench ARGS='puzzles.txt --peer "other=./other {}"'
bench: all
	@scripts/install-packages bench
	cmake --build build --target one_at_a_time
	python3 bench/run.py $(ARGS)

package: all
	@scripts/install-packages package
	cpack --config build/CPackConfig.cmake -B build/package
	mkdir -p dist && cp build/package/nonet[-_]* dist/

dist:
	scripts/dist

npm: js
	mkdir -p dist && npm pack --ignore-scripts --pack-destination dist

web: js
	node_modules/.bin/vite build web --logLevel warn

serve: web
	node_modules/.bin/vite preview web

test-browsers: web
	tests/browsers/run

# The package's files, in js/dist/.
.PHONY: js
js: node_modules/.package-lock.json
	@scripts/install-packages wasm
	js/build

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund

clean:
	rm -rf build js/dist

// nonet, a Sudoku engine. This header brings in the whole C++ interface.
//
// No function prints, exits, throws or keeps state between calls, and all are safe to call from
// many threads at once.
#pragma once

#include <nonet/equivalent.hpp>

#include <nonet/generate.hpp>

#include <nonet/grid.hpp>

#include <nonet/explain.hpp>
#include <nonet/figures.hpp>
#include <nonet/game.hpp>
#include <nonet/hint.hpp>
#include <nonet/rate.hpp>

#include <nonet/solve.hpp>

#include <nonet/text.hpp>

#include <nonet/variant.hpp>

#!/bin/sh
#SBATCH --array=1-100
#SBATCH --cpus-per-task=8
# Usage: sbatch generate_with_slurm.sh NUMBER [PARTS]; then, when all tasks are done: cat part-*.txt
# Makes NUMBER hard puzzles. A part appears whole or not at all, so the same command run again
# makes only those that are missing. PARTS is the size of the whole array, 100 as above. Slurm's
# own count of tasks would not do: it shrinks when only some are run again.
set -eu
part=$(printf 'part-%05d.txt' "$SLURM_ARRAY_TASK_ID")
[ -e "$part" ] || nonet generate -n "$1" --seed 1 --difficulty hard -o "$part" \
  -j "$SLURM_CPUS_PER_TASK" --shard "$SLURM_ARRAY_TASK_ID/${2:-100}"

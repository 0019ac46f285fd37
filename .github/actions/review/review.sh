#!/usr/bin/env sh
# The steps of action.yml. `report` compares BASE...HEAD and never fails over a broken asset, so that
# the page is uploaded. `publish` writes the job summary and the comment, and then gives the verdict.
set -eu
out=$RUNNER_TEMP/ogx-review
marker='<!-- ogx review -->'

report() {
  mkdir -p "$out"
  rm -f "$out/status" "$out/assets.html"
  if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
    git fetch --quiet --unshallow origin "$BASE" "$HEAD"
  elif ! git rev-list --quiet --max-count=1 "$BASE" "$HEAD" 2>/dev/null; then
    git fetch --quiet origin "$BASE" "$HEAD"
  fi
  start=$(git merge-base "$BASE" "$HEAD")
  if git grep --quiet filter=lfs "$start" "$HEAD" -- '*.gitattributes'; then
    git lfs fetch origin "$start" "$HEAD" || echo "::warning::Some Git LFS objects could not be fetched."
  fi
  set --
  while IFS= read -r path; do
    [ -z "$path" ] || set -- "$@" "$path"
  done <<END
${OGX_PATHS:-}
END
  status=0
  "${OGX:-$(dirname "$0")/../../../ogx}" diff --git "$start..$HEAD" --markdown \
    --html "$out/assets.html" -- "$@" >"$out/assets.md" || status=$?
  # Without a report, it was not ogx that gave the status.
  [ -s "$out/assets.md" ] || status=2
  echo "$status" >"$out/status"
  echo "status=$status" >>"$GITHUB_OUTPUT"
}

# Keeps one comment up to date, and starts none if no asset changed.
comment() {
  issues=repos/$GITHUB_REPOSITORY/issues
  ids=$(gh api --paginate "$issues/$PULL_REQUEST/comments" \
    --jq ".[] | select(.body | startswith(\"$marker\")) | .id") || return 1
  id=$(echo "$ids" | head -n 1)
  if [ -n "$id" ]; then
    gh api --silent --method PATCH "$issues/comments/$id" --field "body=@$out/comment.md"
  elif grep -q '^### ' "$out/comment.md"; then
    gh api --silent --method POST "$issues/$PULL_REQUEST/comments" --field "body=@$out/comment.md"
  fi
}

publish() {
  [ -f "$out/status" ] || exit 1
  {
    echo "$marker"
    [ -z "${PAGE_URL:-}" ] || printf '[See the changes in 3D](%s)\n\n' "$PAGE_URL"
    if [ -s "$out/assets.md" ]; then cat "$out/assets.md"; else echo "### ogx failed; see the job's log"; fi
  } >"$out/comment.md"
  cat "$out/comment.md" >>"$GITHUB_STEP_SUMMARY"
  comment || echo "::notice::The token cannot comment, as from a fork. The review is in the job summary."
  [ "$(cat "$out/status")" -lt 2 ]
}

case ${1:-} in
  report) report ;;
  publish) publish ;;
  *) echo "usage: review.sh report|publish" >&2 && exit 2 ;;
esac

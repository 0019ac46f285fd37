name: Review Ogre assets
description: Says what a pull request changes in meshes, skeletons and scripts, and what that breaks.
inputs:
  ogx:
    description: The ogx to run. By default this action builds its own, which needs Java 17 and Maven.
    default: ""
  paths:
    description: The paths to compare, one a line. By default all.
    default: ""
  token:
    description: Writes the comment. Without write access, the review is only in the job summary.
    default: ${{ github.token }}
outputs:
  status:
    description: 0 if the assets mean the same, 1 if they differ, 2 if a file cannot be read.
    value: ${{ steps.report.outputs.status }}
runs:
  using: composite
  steps:
    - id: report
      shell: bash
      run: sh "$GITHUB_ACTION_PATH/review.sh" report
      env:
        OGX: ${{ inputs.ogx }}
        OGX_PATHS: ${{ inputs.paths }}
        BASE: ${{ github.event.pull_request.base.sha }}
        HEAD: ${{ github.event.pull_request.head.sha }}
    - id: page
      if: always()
      uses: actions/upload-artifact@v4
      with:
        name: ogx-review
        path: ${{ runner.temp }}/ogx-review/assets.html
        if-no-files-found: ignore
        overwrite: true
    - if: always()
      shell: bash
      run: sh "$GITHUB_ACTION_PATH/review.sh" publish
      env:
        GH_TOKEN: ${{ inputs.token }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        PAGE_URL: ${{ steps.page.outputs.artifact-url }}

name: Publish

# Only the newest commit on main is published, once it has passed the tests. Pages ignores a second deployment
# for the same github.sha, so publishing an older commit under that name would keep the newest one out.
on:
  workflow_run:
    workflows: [Test]
    types: [completed]
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    if: >-
      github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - id: pages
        uses: actions/configure-pages@v6
      - run: mvn --batch-mode --projects webapp --also-make -Dmaven.test.skip -Dsite.address="$ADDRESS" package
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: cp webapp/target/muehle.zip webapp/target/dist/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: webapp/target/dist
      - id: deploy
        uses: actions/deploy-pages@v5

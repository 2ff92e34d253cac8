# See docs/install.md.
- id: sqlexplain-check
  name: sqlexplain check
  description: Reports the errors and hazards of Spark SQL files.
  entry: sqlexplain check --skip-other-files
  language: python
  files: &read (?i)\.(sql|hql|ddl|py|scala|r|java|sh|bash|ksh|ipynb)$
  # One run sees every changed file, and uses all cores by itself.
  require_serial: true
- id: sqlexplain-check-system
  name: sqlexplain check
  description: The same, with the sqlexplain that is on the PATH.
  entry: sqlexplain check --skip-other-files
  language: system
  files: *read
  require_serial: true

"""What each kind of setting does to an answer, and what `settings` says of it."""

from support import EndToEnd, each, main

JVM_CASES = "SET spark.sql.icu.caseMappings.enabled=false;"


class Unmodelled(EndToEnd):
    def test_ordinary_tuning_leaves_a_job_analyzed(self):
        answers = self.explain("SET spark.sql.adaptive.skewJoin.enabled=false;"
                               "SET spark.sql.files.maxPartitionBytes=1g;"
                               "SET spark.sql.parquet.compression.codec=zstd; SELECT 1")
        self.assertEqual(each(answers, "status"), ["ok"] * 4)

    def test_only_statements_with_its_words_are_unsupported(self):
        answers = self.explain("SET spark.sql.sources.bucketing.maxBuckets=2; SELECT 1;"
                               "CREATE TABLE t (a INT) USING parquet "
                               "CLUSTERED BY (a) INTO 4 BUCKETS", code=3)
        self.assertEqual(each(answers, "status"), ["ok", "ok", "unsupported"])

    def test_setting_of_another_release_is_ignored(self):
        answers = self.explain("SET spark.sql.preserveCharVarcharTypeInfo=true; SELECT 1")
        self.assertEqual(each(answers, "status"), ["ok", "ok"])

    def test_values_of_its_functions_are_unknown(self):
        def shown(call):
            return self.call(f"{JVM_CASES} SELECT {call} AS c", "--spark", "4.1").stdout

        self.assertNotIn("ADA", shown("upper('ada')"))
        self.assertIn("cba", shown("reverse('abc')"))

    def test_upgrade_of_its_functions_is_not_judged(self):
        self.write("job.sql", "CREATE TABLE t (s STRING) USING parquet;"
                   f"CREATE VIEW v AS SELECT upper(s) AS u FROM t; {JVM_CASES}"
                   "SELECT s FROM t; SELECT upper(s) FROM t; SELECT u FROM v")
        answers = self.ask("check", "job.sql", "--from", "3.5", "--to", "4.1", code=3)
        self.assertEqual(each(answers[3:], "verdict"), ["same", "not-analyzed", "not-analyzed"])

    def test_optimizer_setting_marks_only_the_optimized_plan(self):
        script = "SET spark.sql.optimizer.maxIterations=2; SELECT 1"
        self.assertEqual(each(self.explain(script), "status"), ["ok", "ok"])
        self.assertIn("the effect of spark.sql.optimizer.maxIterations",
                      self.call(script, "--optimize").stdout)

    def test_extensions_of_table_formats_are_harmless(self):
        delta = "spark.sql.extensions=io.delta.sql.DeltaSparkSessionExtension"
        self.explain("SELECT 1", "--conf", delta)
        self.explain("SELECT 1", "--conf", f"{delta},com.example.Rules", code=3)


class Startup(EndToEnd):
    def test_conf_may_give_what_set_may_not(self):
        for assignment in ("spark.sql.warehouse.dir=here", "spark.executor.memory=4g"):
            self.explain("SELECT 1", "--conf", assignment)
            self.explain(f"SET {assignment}", code=1)

    def test_bad_values_are_refused(self):
        for option in ("--conf", "-d"):
            done = self.call("SELECT 1", option, "spark.sql.shuffle.partitions=0", code=2)
            self.assertIn("an integer that is at least 1", done.stderr)

    def test_conf_that_only_the_newer_release_refuses(self):
        self.write("job.sql", "SELECT 1")
        done = self.call("check", "job.sql", "--from", "3.2", "--to", "4.1", "--conf",
                         "spark.sql.legacy.parquet.int96RebaseModeInRead=LEGACY", code=2)
        self.assertRegex(done.stderr, "Spark 3.2 starts with .*, but 4.1 does not")


class Lookup(EndToEnd):
    def test_standing_of_any_key(self):
        for key, standing in [("spark.sql.ui.retainedExecutions", "Without effect"),
                              ("spark.sql.runSQLOnFiles", "Not modelled"),
                              ("spark.sql.legacy.parquet.int96RebaseModeInWrite", "Alias of"),
                              ("spark.sql.fromJsonForceNullableSchema", "Removed"),
                              ("spark.executor.memory", "A setting of the cluster"),
                              ("spark.sql.no.such.key", "Not registered")]:
            [row] = self.ask("settings", key)
            self.assertTrue(row["meaning"].startswith(standing), row)
            self.assertIn(standing, self.call("settings", key).stdout)


main()

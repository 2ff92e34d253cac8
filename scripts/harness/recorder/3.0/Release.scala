package org.apache.spark.sql.recorder

import org.apache.spark.sql.SparkSession
import org.apache.spark.sql.catalyst.analysis.Analyzer
import org.apache.spark.sql.execution.{HiveResult, QueryExecution}

/** As on 3.1, but the analyzer of Spark 3.0 is handed its settings. */
object Release {
  /** The rows as spark-sql prints them. */
  def shownRows(query: QueryExecution): Seq[String] =
    HiveResult.hiveResultString(query.executedPlan)

  def analyzer(spark: SparkSession, tracing: Tracing): Analyzer = {
    val state = spark.sessionState
    new Analyzer(state.catalogManager, state.conf) {
      override val extendedResolutionRules = state.analyzer.extendedResolutionRules
      override val postHocResolutionRules = state.analyzer.postHocResolutionRules
      override def batches: Seq[Batch] =
        super.batches.map(b => Batch(b.name, b.strategy, b.rules.map(tracing.watch(b.name, _)): _*))
    }
  }
}

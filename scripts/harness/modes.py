"""The ways in which real Spark is set up: alone, or with a table format as its users have it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Mode:
    settings: Mapping[str, str] = field(default_factory=dict)
    """`{folder}` stands for a folder that is emptied after each job."""
    artifacts: Mapping[str, tuple[str, ...]] | None = None
    """Maven coordinates of the jars to add, for each release that has them."""
    runs_writes: bool = False
    """The format checks some writes only as they run, and a write may change its table."""
    has_metastore: bool = False
    """Hive's, as in spark-sql. Without it Spark starts faster, and its tables are all files."""

    def exists_on(self, release: str) -> bool:
        return self.artifacts is None or release in self.artifacts


def _iceberg(spark_and_scala: str, version: str) -> tuple[str, ...]:
    return (f"org.apache.iceberg:iceberg-spark-runtime-{spark_and_scala}:{version}",)


WITHOUT_METASTORE = {"spark.sql.catalogImplementation": "in-memory",
                     "spark.sql.legacy.createHiveTableByDefault": "false"}
DEFAULT_MODE = "plain"
MODES = {
    DEFAULT_MODE: Mode(),
    "hive": Mode(settings={"spark.sql.catalogImplementation": "hive"}, runs_writes=True,
                 has_metastore=True),
    "delta": Mode(
        settings={
            "spark.sql.extensions": "io.delta.sql.DeltaSparkSessionExtension",
            "spark.sql.catalog.spark_catalog": "org.apache.spark.sql.delta.catalog.DeltaCatalog",
            # These only save time.
            "spark.databricks.delta.snapshotPartitions": "1",
            "spark.sql.codegen.wholeStage": "false",
        },
        artifacts={
            "3.0": ("io.delta:delta-core_2.12:0.8.0",),
            "3.1": ("io.delta:delta-core_2.12:1.0.1",),
            "3.2": ("io.delta:delta-core_2.12:2.0.2", "io.delta:delta-storage:2.0.2"),
            "3.3": ("io.delta:delta-core_2.12:2.3.0", "io.delta:delta-storage:2.3.0"),
            "3.4": ("io.delta:delta-core_2.12:2.4.0", "io.delta:delta-storage:2.4.0"),
            "3.5": ("io.delta:delta-spark_2.12:3.3.2", "io.delta:delta-storage:3.3.2"),
            "4.0": ("io.delta:delta-spark_2.13:4.0.1", "io.delta:delta-storage:4.0.1"),
            "4.1": ("io.delta:delta-spark_4.1_2.13:4.1.0", "io.delta:delta-storage:4.1.0",
                    "io.delta:delta-kernel-api:4.1.0"),
            "4.2": ("io.delta:delta-spark_4.2_2.13:4.4.1", "io.delta:delta-storage:4.4.1",
                    "io.delta:delta-kernel-api:4.4.1"),
        },
        runs_writes=True),
    "iceberg": Mode(
        settings={
            "spark.sql.extensions":
                "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
            "spark.sql.catalog.spark_catalog": "org.apache.iceberg.spark.SparkSessionCatalog",
            "spark.sql.catalog.spark_catalog.type": "hadoop",
            "spark.sql.catalog.spark_catalog.warehouse": "{folder}/session",
            "spark.sql.catalog.lake": "org.apache.iceberg.spark.SparkCatalog",
            "spark.sql.catalog.lake.type": "hadoop",
            "spark.sql.catalog.lake.warehouse": "{folder}/lake",
        },
        artifacts={
            "3.2": _iceberg("3.2_2.12", "1.3.1"),
            "3.3": _iceberg("3.3_2.12", "1.4.3"),
            "3.4": _iceberg("3.4_2.12", "1.5.2"),
            "3.5": _iceberg("3.5_2.12", "1.10.1"),
            "4.0": _iceberg("4.0_2.13", "1.10.1"),
            "4.1": _iceberg("4.1_2.13", "1.11.0"),
        },
        runs_writes=True),
}

package org.apache.spark.sql.recorder

import java.io.{File, PrintWriter}
import java.lang.management.ManagementFactory

import scala.collection.JavaConverters._
import scala.util.Try

import com.fasterxml.jackson.databind.{JsonNode, ObjectMapper}
import org.apache.commons.codec.binary.Hex

import org.apache.spark.sql.SparkSession
import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.expressions.{Hex => _, Left => _, Right => _, _}
import org.apache.spark.sql.catalyst.expressions.aggregate._
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan
import org.apache.spark.sql.catalyst.util.{ArrayData, MapData}
import org.apache.spark.sql.types._
import org.apache.spark.unsafe.types.{CalendarInterval, UTF8String}

/**
 * Has Spark analyze and optimize many expressions in one query, and then interprets each on each
 * group of rows. So no job starts, no code is generated, and one failure hides no other result.
 */
object Sweep {
  private val json = new ObjectMapper()
  private val LongestText = 200
  private val SecondsForOneProbe = 4
  private lazy val spark = SparkSession.builder().getOrCreate()
  @volatile private var running: AnyRef = null

  private def items(node: JsonNode): List[JsonNode] = node.elements.asScala.toList
  private def texts(node: JsonNode): List[String] = items(node).map(_.asText)

  def main(args: Array[String]): Unit = {
    spark.sparkContext.setLogLevel("OFF")
    SparkSession.setActiveSession(spark)
    val request = json.readTree(new File(args(0)))
    texts(request.get("setup")).foreach(spark.sql(_))
    val values = request.get("values").fields.asScala.map { column =>
      val query = analyzed(texts(column.getValue).mkString("SELECT ", ", ", ""))
      column.getKey -> outputs(query).map(_.eval(null)).toIndexedSeq
    }.toMap
    val out = new PrintWriter(new File(args(1)), "UTF-8")
    def answer(probe: JsonNode, fields: (String, Any)*): Unit =
      out.println(json.writeValueAsString((fields.toMap + ("key" -> probe.get("key"))).asJava))

    def run(frame: String, probes: List[JsonNode]): Unit = {
      var outcome = "rejected"
      val planned = attempt {
        val list = probes.zipWithIndex.map { case (p, i) => s"${p.get("sql").asText} AS c$i" }
        val plan = analyzed(frame.replace("{}", list.mkString(", ")))
        outcome = "failed"
        outputs(if (frame.startsWith("INSERT")) plan.children.head else plan)
      }
      planned match {
        case Left(error) if probes.size == 1 => answer(probes.head, outcome -> error)
        case Left(_) => probes.grouped((probes.size + 3) / 4).foreach(run(frame, _))
        case Right(expressions) => for ((probe, expression) <- probes.zip(expressions)) {
          val columns = texts(probe.get("columns"))
          val groups = items(request.get("groups").get(probe.get("groups").asText)).map {
            items(_).map { row =>
              InternalRow.fromSeq(columns.zip(items(row)).map { case (c, i) => values(c)(i.asInt) })
            }
          }
          answer(probe, "type" -> expression.dataType.catalogString,
            "results" -> results(expression, columns, groups).asJava)
        }
      }
    }

    stopSlowProbes(Thread.currentThread)
    for (batch <- items(request.get("batches"))) {
      run(batch.get("frame").asText, items(batch.get("probes")))
    }
    out.close()
    Runtime.getRuntime.halt(0)
  }

  /** Some functions take hours for a large number, and never look whether they are interrupted. */
  private def stopSlowProbes(worker: Thread): Unit = {
    def seconds = ManagementFactory.getThreadMXBean.getThreadCpuTime(worker.getId) / 1e9
    new java.util.Timer(true).schedule(new java.util.TimerTask {
      private var seen: AnyRef = null
      private var since = 0.0
      def run(): Unit =
        if (running == null || (running ne seen)) { seen = running; since = seconds }
        else if (seconds - since > SecondsForOneProbe) { running = null; worker.stop() }
    }, 0, 250)
  }

  private def attempt[T](work: => T): Either[String, T] =
    try Right(work) catch {
      case stop: ThreadDeath => throw stop
      case error: Throwable =>
        Left(s"${error.getClass.getSimpleName}: ${String.valueOf(error.getMessage).take(90)}")
    }

  private def analyzed(sql: String): LogicalPlan =
    spark.sessionState.executePlan(spark.sessionState.sqlParser.parsePlan(sql)).analyzed

  /** Each column of the optimized query, as one expression over the table. */
  private def outputs(query: LogicalPlan): List[Expression] = {
    val plan = spark.sessionState.optimizer.execute(query)
    val aliases = plan.flatMap(_.expressions).collect { case a: Alias => a.exprId -> a.child }.toMap
    def inlined(expression: Expression): Expression = expression.transformUp {
      case column: AttributeReference if aliases.contains(column.exprId) =>
        inlined(aliases(column.exprId))
    }
    plan.output.map(inlined).toList
  }

  /** One text for each group. That of a failure starts with `!`. Empty if it is too slow. */
  private def results(expression: Expression, columns: List[String],
                      groups: List[List[InternalRow]]): List[String] = {
    val bound = expression.transformUp {
      case column: AttributeReference =>
        BoundReference(columns.indexOf(column.name), column.dataType, true)
    }
    bound.foreach { case random: Nondeterministic => random.initialize(0); case _ => }
    val aggregates = bound.find(_.isInstanceOf[AggregateExpression]).isDefined
    def value(rows: List[InternalRow]): Any =
      if (!aggregates) bound.eval(rows.headOption.orNull)
      else bound.transformDown { case call: AggregateExpression =>
        Literal(aggregated(call.aggregateFunction, rows, columns.size), call.dataType)
      }.eval(null)
    try {
      running = new Object
      groups.map { rows =>
        attempt(render(value(rows), bound.dataType)).fold("!" + _.takeWhile(_ != ':'), text =>
          if (text.length > LongestText) s"${text.take(LongestText)}#${text.hashCode}" else text)
      }
    } catch { case _: ThreadDeath => Nil } finally running = null
  }

  private def aggregated(function: AggregateFunction, rows: List[InternalRow], width: Int): Any =
    function match {
      case formulas: DeclarativeAggregate =>
        val slots = formulas.aggBufferAttributes.map(_.exprId)
        def after(offset: Int)(formula: Expression) = formula.transformUp {
          case slot: AttributeReference =>
            BoundReference(offset + slots.indexOf(slot.exprId), slot.dataType, true)
        }
        def computed(all: Seq[Expression], row: InternalRow) =
          InternalRow.fromSeq(all.map(formula => InternalRow.copyValue(formula.eval(row))).toList)
        val updates = formulas.updateExpressions.map(after(width))
        val buffer = rows.foldLeft(computed(formulas.initialValues, null)) { (buffer, row) =>
          computed(updates, new JoinedRow(row, buffer))
        }
        after(0)(formulas.evaluateExpression).eval(buffer)
      case steps: ImperativeAggregate =>
        val buffer = new SpecificInternalRow(steps.aggBufferAttributes.map(_.dataType))
        steps.initialize(buffer)
        rows.foreach(steps.update(buffer, _))
        steps.eval(buffer)
    }

  /** Spells Spark's internal values the same way on every release. */
  private def render(value: Any, dataType: DataType): String = {
    def all(array: ArrayData, element: DataType) = (0 until array.numElements).map { i =>
      render(if (array.isNullAt(i)) null else array.get(i, element), element)
    }
    (value, dataType) match {
      case (null, _) => "NULL"
      case (row: InternalRow, struct: StructType) =>
        val fields = row.toSeq(struct).zip(struct.map(_.dataType))
        fields.map((render _).tupled).mkString("{", ", ", "}")
      case (array: ArrayData, ArrayType(element, _)) => all(array, element).mkString("[", ", ", "]")
      case (map: MapData, MapType(key, item, _)) =>
        all(map.keyArray, key).zip(all(map.valueArray, item)).mkString("map(", ", ", ")")
      case (bytes: Array[Byte], _) => s"X'${Hex.encodeHexString(bytes)}'"
      case (text: UTF8String, _) => s"'$text'"
      case (number: Decimal, _) => number.toJavaBigDecimal.toPlainString
      case (span: CalendarInterval, _) =>
        val days = Try(span.getClass.getField("days").getInt(span)).getOrElse(0)
        s"${span.months} months ${days * 86400000000L + span.microseconds} microseconds"
      case _ => value.toString
    }
  }
}

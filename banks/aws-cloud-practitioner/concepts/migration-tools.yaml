id: migration-tools
title: Choosing an AWS migration tool
summary: >-
  AWS has separate tools for estimating a migration, moving servers, moving data between databases and converting a
  database's structure.
objectives:
  CLF-C02: ["1.3.2", "3.4.5"]
lesson: |
  Each step of a migration has its own tool. Ask what the step works on.

  | Tool | Works on | Result |
  | --- | --- | --- |
  | **Migration Evaluator** | Server inventory and utilization | A cost comparison |
  | **AWS Application Migration Service** | Whole servers | The same servers, running on AWS |
  | **AWS Database Migration Service (AWS DMS)** | The data in a database | The same data in another database |
  | **AWS Schema Conversion Tool (AWS SCT)** | Database structure and SQL code | Equivalents for another engine |

  ### Before the move

  Migration Evaluator is a free service that compares the cost of existing servers with the projected cost on AWS,
  including licensing options. It supports a **business case** and moves nothing.

  Two other planning services are closed to new customers: **AWS Application Discovery Service**, which gathers server
  details and dependencies, and **AWS Migration Hub**, which tracks progress.

  ### Moving servers

  Application Migration Service, which AWS's documentation now calls **AWS Transform MGN**, continuously copies the
  disks of physical, virtual or cloud servers. It then launches them as Amazon EC2 instances. This is **rehosting**,
  or lift and shift. **Cutover**, the final switch, typically takes minutes.

  ### Moving databases

  AWS DMS copies data while the source database stays in use. It can copy once, or go on **replicating** changes so
  that the target stays current.

  A **homogeneous** migration keeps the same engine, such as MySQL to MySQL, and needs no conversion. A
  **heterogeneous** one changes engine, such as Oracle to PostgreSQL, and has two steps. First convert the **schema**,
  meaning the definitions of tables, views and other objects. Then move the data with AWS DMS.

  AWS SCT is a downloadable application for the first step, and can also convert SQL inside application code. AWS DMS
  has a managed alternative for schemas, **DMS Schema Conversion**.
sources:
  - title: "Prescriptive Guidance: Creating a directional business case"
    url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
      directional-business-case.html"
    checked: 2026-12-31
  - title: "AWS Transform MGN: What is AWS Transform MGN?"
    url: https://docs.aws.amazon.com/mgn/latest/ug/what-is-mgn.html
    checked: 2026-12-31
  - title: "AWS DMS: What is AWS Database Migration Service?"
    url: https://docs.aws.amazon.com/dms/latest/userguide/Welcome.html
    checked: 2026-12-31
  - title: "AWS SCT: What is the AWS Schema Conversion Tool?"
    url: https://docs.aws.amazon.com/SchemaConversionTool/latest/userguide/CHAP_Welcome.html
    checked: 2026-12-31
  - title: "Overview of Amazon Web Services: Migration and transfer"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/migration-services.html
    checked: 2026-12-31
  - title: "AWS General Reference: Services in maintenance"
    url: https://docs.aws.amazon.com/general/latest/gr/maintenance_services.html
    checked: 2026-12-31
questions:
  - id: board-wants-a-projection
    title: Building a business case for a migration
    type: single
    difficulty: easy
    stem: >-
      A company runs 600 Windows and Linux servers, some of which host databases. Before approving any move, its board
      wants a comparison of current costs with projected costs on AWS, based on measured utilization and software
      licensing. Which AWS service or tool should the company use?
    clues:
      - a comparison of current costs with projected costs on AWS
      - measured utilization and software licensing
    options:
      - id: mgn
        text: AWS Application Migration Service
        why: It replicates servers in order to launch them on AWS, a step that the board has not yet approved.
      - id: dms
        text: AWS Database Migration Service (AWS DMS)
        why: Its scope is databases, so it cannot price an estate of 600 general servers.
      - id: evaluator
        text: Migration Evaluator
        correct: true
        why: >-
          It collects inventory and utilization data, compares licensing options, and produces the cost comparison for
          a business case.
      - id: sct
        text: AWS Schema Conversion Tool (AWS SCT)
        why: This tool examines database schemas for a change of engine, and does not measure how busy servers are.
    quick_answer: Migration Evaluator builds a data-based cost comparison before anything moves.
    explanation: >-
      Migration Evaluator is a free service for the assessment stage of a migration. It gathers an inventory of
      Windows and Linux servers and how heavily they are used, works out suitably sized AWS resources, and compares
      purchasing and licensing options. The result is a comparison of the total cost of ownership on premises and on
      AWS, which leaders can use to decide. The other three tools carry out a migration once that decision is made.
      When the deliverable is a financial case and nothing is to be moved, choose Migration Evaluator.
    trap: Expecting the tool that moves the servers to also make the financial case for moving them.
    sources:
      - title: "Prescriptive Guidance: Creating a directional business case"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
          directional-business-case.html"
        checked: 2026-12-31
      - title: "AWS Transform MGN: What is AWS Transform MGN?"
        url: https://docs.aws.amazon.com/mgn/latest/ug/what-is-mgn.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: vendor-appliance-with-embedded-database
    title: Moving servers that cannot be reinstalled
    type: single
    difficulty: medium
    stem: >-
      A company must move 40 virtual machines to Amazon EC2. Each runs a vendor's application and a small local
      database, and the installation media are lost. The operating systems, software and data must arrive unchanged,
      with only minutes of downtime. Which AWS service or tool will meet these requirements?
    clues:
      - The operating systems, software and data must arrive unchanged
      - only minutes of downtime
    options:
      - id: mgn
        text: AWS Application Migration Service
        correct: true
        why: >-
          Continuous replication of whole disks brings over each operating system, application and database together,
          ready for a short cutover.
      - id: dms
        text: AWS Database Migration Service (AWS DMS)
        why: Only the contents of the databases would arrive, leaving behind software that cannot be reinstalled.
      - id: sct
        text: AWS Schema Conversion Tool (AWS SCT)
        why: No database is changing engine, and converting a schema does not produce a running server.
      - id: evaluator
        text: Migration Evaluator
        why: It could estimate what the 40 machines would cost on AWS, without moving any of them.
    quick_answer: AWS Application Migration Service rehosts entire servers with minimal downtime.
    explanation: >-
      AWS Application Migration Service, now documented as AWS Transform MGN, automates lift-and-shift migrations. An
      agent on each source server copies its disks block by block and keeps the copy current while the server goes on
      working. The company can launch test instances first, and the final cutover typically takes minutes. Because
      whole disks are copied, everything installed on them comes along, including a local database. The presence of a
      database does not make AWS DMS the answer. Ask whether the thing being moved is a server or only its data.
    trap: Choosing AWS DMS whenever a scenario mentions a database.
    sources:
      - title: "AWS Transform MGN: What is AWS Transform MGN?"
        url: https://docs.aws.amazon.com/mgn/latest/ug/what-is-mgn.html
        checked: 2026-12-31
      - title: "Overview of Amazon Web Services: Migration and transfer"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/migration-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: orders-keep-arriving-during-copy
    title: Keeping a new database current until cutover
    type: single
    difficulty: medium
    stem: >-
      A retailer is moving from an on-premises Oracle database to Amazon Aurora PostgreSQL. The tables and code have
      already been converted and created in Aurora. The retailer must now load the existing orders and keep copying
      new ones until cutover, while the store stays open. Which AWS service or tool should the retailer use?
    clues:
      - The tables and code have already been converted
      - keep copying new ones until cutover
    options:
      - id: sct
        text: AWS Schema Conversion Tool (AWS SCT)
        why: Its part of this migration, converting the structure and code for PostgreSQL, is already done.
      - id: mgn
        text: AWS Application Migration Service
        why: Copying the server's disks would yield Oracle on an EC2 instance and put no orders in Aurora.
      - id: evaluator
        text: Migration Evaluator
        why: The data that it collects describes servers and their costs, and never includes business records.
      - id: dms
        text: AWS Database Migration Service (AWS DMS)
        correct: true
        why: >-
          It loads the existing rows and then replicates ongoing changes, even between different engines, while the
          source remains in use.
    quick_answer: AWS DMS copies the data and replicates changes while the source database stays online.
    explanation: >-
      AWS DMS connects to a source database and a target database and moves data from one to the other. It can perform
      a single copy, or continue to replicate changes so that the two stay in sync. The source remains fully
      operational throughout, so the store needs only a brief pause when it switches over. A move between engines has
      two steps, conversion of the schema and then migration of the data. This retailer has finished the first.
      Database replication as a way of migrating with little downtime is the job of AWS DMS.
    trap: Choosing AWS SCT for any change of engine without checking which step remains.
    sources:
      - title: "AWS DMS: What is AWS Database Migration Service?"
        url: https://docs.aws.amazon.com/dms/latest/userguide/Welcome.html
        checked: 2026-12-31
      - title: "Overview of Amazon Web Services: Migration and transfer"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/migration-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: sql-inside-java-code
    title: Preparing an application for a different database engine
    type: single
    difficulty: medium
    stem: >-
      A company will replace Microsoft SQL Server with Amazon RDS for PostgreSQL. Before any records move, developers
      want a tool that they can install on their own computers to rewrite the views, stored procedures and SQL
      embedded in their Java code for PostgreSQL. Which AWS service or tool should they use?
    clues:
      - install on their own computers
      - rewrite the views, stored procedures and SQL embedded in their Java code
    options:
      - id: dms
        text: AWS Database Migration Service (AWS DMS)
        why: >-
          AWS DMS runs in the cloud, its own schema conversion feature included, and is not installed on a developer's
          computer.
      - id: sct
        text: AWS Schema Conversion Tool (AWS SCT)
        correct: true
        why: >-
          This downloadable application converts database objects to another engine, and also converts SQL found in
          Java and other application code.
      - id: evaluator
        text: Migration Evaluator
        why: It might show what dropping the SQL Server licenses would save, but it rewrites no code.
      - id: mgn
        text: AWS Application Migration Service
        why: Despite its name, it copies servers as they are and leaves their SQL untouched.
    quick_answer: AWS SCT converts schemas and application SQL from one database engine to another.
    explanation: >-
      Database engines use different dialects of SQL, so views and stored procedures written for SQL Server do not run
      unchanged on PostgreSQL. AWS SCT is an application that runs on a local computer and converts these objects
      automatically, with guidance for anything that it cannot convert. It can also convert SQL statements inside
      application code. DMS Schema Conversion is a managed alternative for database schemas, but these developers want
      a local tool. After the conversion, AWS DMS moves the records. Structure and code come first, and data comes
      second.
    trap: Expecting Application Migration Service to adapt an application's code because of its name.
    sources:
      - title: "AWS SCT: What is the AWS Schema Conversion Tool?"
        url: https://docs.aws.amazon.com/SchemaConversionTool/latest/userguide/CHAP_Welcome.html
        checked: 2026-12-31
      - title: "AWS DMS: What is AWS Database Migration Service?"
        url: https://docs.aws.amazon.com/dms/latest/userguide/Welcome.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: web-servers-and-mysql
    title: Selecting tools for a two-tier application
    type: multiple
    difficulty: hard
    stem: >-
      A company has approved the budget to move an application to AWS with minimal downtime. Its web servers will move
      unchanged to Amazon EC2. Its busy MySQL database will move to Amazon RDS for MySQL. Which AWS services or tools
      should the company use to carry out the move? (Choose two.)
    clues:
      - web servers will move unchanged to Amazon EC2
      - MySQL database will move to Amazon RDS for MySQL
    options:
      - id: sct
        text: AWS Schema Conversion Tool (AWS SCT)
        why: The source and the target are both MySQL, so the schema needs no conversion.
      - id: dms
        text: AWS Database Migration Service (AWS DMS)
        correct: true
        why: It copies the data into Amazon RDS and keeps replicating changes while the old database is still in use.
      - id: evaluator
        text: Migration Evaluator
        why: The budget is approved, and a further cost comparison would move neither tier.
      - id: mgn
        text: AWS Application Migration Service
        correct: true
        why: It replicates the web servers' disks and launches them as EC2 instances, with a cutover of minutes.
      - id: datasync
        text: AWS DataSync
        why: >-
          Transferring files to storage such as Amazon S3 neither creates bootable servers nor keeps a live database
          in sync.
    quick_answer: Rehost the web servers with Application Migration Service, and replicate the database with AWS DMS.
    explanation: >-
      The two tiers follow different strategies and so need different tools. The web servers are rehosted, which is
      what AWS Application Migration Service, now documented as AWS Transform MGN, automates. The database is
      replatformed onto Amazon RDS, a managed service that cannot be created from a copy of a server's disks. AWS DMS
      moves its data instead. AWS SCT is often mentioned together with AWS DMS, but conversion is required only when
      the engine changes. MySQL to MySQL is a homogeneous migration, so that step drops out.
    trap: Assuming that every database migration needs AWS SCT as well as AWS DMS.
    sources:
      - title: "AWS Transform MGN: What is AWS Transform MGN?"
        url: https://docs.aws.amazon.com/mgn/latest/ug/what-is-mgn.html
        checked: 2026-12-31
      - title: "AWS DMS: What is AWS Database Migration Service?"
        url: https://docs.aws.amazon.com/dms/latest/userguide/Welcome.html
        checked: 2026-12-31
      - title: "Overview of Amazon Web Services: Migration and transfer"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/migration-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

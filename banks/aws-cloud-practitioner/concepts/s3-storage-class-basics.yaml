id: s3-storage-class-basics
title: Choosing an Amazon S3 storage class
summary: >-
  Amazon S3 has storage classes for different patterns of use. How often data is read, how fast it is needed and how
  long it is kept decide which costs least.
objectives:
  CLF-C02: ["3.6.2"]
lesson: |
  Every object in Amazon S3 has a **storage class**. Classes with cheaper storage generally add a **retrieval fee** for
  reading data, and a **minimum storage duration**: delete an object sooner and you still pay for the whole period.

  | Class | Meant for data that is read | Access time | Minimum duration |
  | --- | --- | --- | --- |
  | S3 Standard | More than once a month | Milliseconds | None |
  | S3 Intelligent-Tiering | Unpredictably | Milliseconds | None |
  | S3 Standard-IA | About once a month | Milliseconds | 30 days |
  | S3 One Zone-IA | About once a month, and can be re-created | Milliseconds | 30 days |
  | S3 Glacier Instant Retrieval | About once a quarter | Milliseconds | 90 days |
  | S3 Glacier Flexible Retrieval | Once or twice a year | Minutes to 12 hours | 90 days |
  | S3 Glacier Deep Archive | Less than once a year | 9 to 48 hours | 180 days |

  **S3 Standard** is the default and has no retrieval fee. **IA** stands for *infrequent access*.

  **S3 Intelligent-Tiering** watches each object and moves it to cheaper tiers after 30 and 90 days without use. It has
  a small monitoring fee and no retrieval fee. Optional archive tiers are cheaper and slower.

  ### How to choose

  1. **Is the pattern known?** If not, use Intelligent-Tiering.
  2. **Can the reader wait?** Objects in Flexible Retrieval and Deep Archive must be **restored** before they can be
     read. Instant Retrieval needs no restore, despite the name Glacier.
  3. **Could the data be replaced?** One Zone-IA uses a single Availability Zone, and could lose data if that zone were
     destroyed. The other classes here use at least three.
  4. **How often is it read, and for how long is it kept?** Fees and minimums can outweigh a low storage price.
sources:
  - title: "S3: Storage classes"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
    checked: 2026-12-31
  - title: "S3: The S3 Glacier storage classes"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/glacier-storage-classes.html
    checked: 2026-12-31
questions:
  - id: weather-maps-kept-three-days
    title: Storing short-lived files that are read constantly
    type: single
    difficulty: medium
    stem: >-
      A weather service writes forecast maps to Amazon S3 every hour. Each map is downloaded thousands of times and is
      deleted after 3 days. This pattern never changes, and the maps must load in milliseconds. Which S3 storage class
      is MOST cost-effective?
    clues:
      - downloaded thousands of times
      - deleted after 3 days
    options:
      - id: it
        text: S3 Intelligent-Tiering
        why: >-
          No map would stay idle for the 30 days needed to reach a cheaper tier, so monitoring would bring no savings.
      - id: standard
        text: S3 Standard
        correct: true
        why: >-
          It has no minimum duration and no retrieval fee, so each map is billed for just 3 days of storage and is cheap
          to read.
      - id: onezone
        text: S3 One Zone-IA
        why: Each map would be billed for 30 days, and every one of its downloads would incur a retrieval fee.
      - id: gir
        text: S3 Glacier Instant Retrieval
        why: >-
          Access is fast enough, but a 90-day minimum and high retrieval fees would far outweigh the low storage price.
    quick_answer: S3 Standard costs least for data that is read often and kept briefly.
    explanation: >-
      S3 Standard has a higher price per gigabyte stored than the infrequent access and archive classes, but storage is
      only part of the bill. Those classes charge for each gigabyte retrieved, and bill a minimum number of days even
      when an object is deleted sooner. Maps that are read thousands of times and last 3 days suffer on both counts. S3
      Intelligent-Tiering avoids these charges, yet it saves money only when objects go unread for a month, and it adds
      a monitoring fee. For active data with a known pattern, the default class is the economical one.
    trap: Comparing classes by their storage price alone.
    sources:
      - title: "S3: Storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: design-files-come-and-go
    title: Storing data whose use cannot be predicted
    type: single
    difficulty: easy
    stem: >-
      A design platform keeps customers' large project files in Amazon S3 for years. Some files are opened daily, while
      others sit untouched for months and then become busy again. The company cannot predict which. Files must open
      immediately, with no retrieval fees. Which S3 storage class is MOST cost-effective?
    clues:
      - cannot predict which
      - no retrieval fees
    options:
      - id: standard
        text: S3 Standard
        why: >-
          Files would open at once without a fee, but those that sit idle for months would stay at the full storage
          price.
      - id: ia
        text: S3 Standard-IA
        why: >-
          Every read carries a per-gigabyte retrieval fee, which the company has excluded and the busy files would
          multiply.
      - id: gir
        text: S3 Glacier Instant Retrieval
        why: >-
          Its retrieval fees are higher still than those of the IA classes, because it is priced for quarterly access.
      - id: it
        text: S3 Intelligent-Tiering
        correct: true
        why: >-
          It moves each file between tiers according to its actual use, with millisecond access in the automatic tiers
          and no retrieval fees.
    quick_answer: >-
      S3 Intelligent-Tiering lowers the cost of idle objects automatically, and charges nothing for retrieval.
    explanation: >-
      S3 Intelligent-Tiering is for data with unknown or changing access patterns. For a small monitoring fee per
      object, Amazon S3 tracks when each file was last used. After 30 days without access the file moves to a cheaper
      tier, and after 90 days to a cheaper one again, while remaining immediately available. The other classes each
      assume one pattern for the object. If that assumption is wrong, the company either overpays for storage or pays
      retrieval fees. When nobody can say how the data will be used, let Amazon S3 decide object by object.
    trap: Picking an infrequent access class because some of the data is idle some of the time.
    sources:
      - title: "S3: Storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: signed-contracts-only-copy
    title: Storing irreplaceable documents that are seldom read
    type: single
    difficulty: medium
    stem: >-
      A company stores the only copies of large scanned contracts in Amazon S3 for several years. Employees open each
      contract about once every 2 months and expect millisecond access. The contracts must survive the loss of an
      Availability Zone. Which of these S3 storage classes meets the requirements MOST cost-effectively?
    clues:
      - about once every 2 months
      - millisecond access
      - survive the loss of an Availability Zone
    options:
      - id: ia
        text: S3 Standard-IA
        correct: true
        why: >-
          Storage costs less than in S3 Standard, reads take milliseconds, and the data is kept in at least three
          Availability Zones.
      - id: onezone
        text: S3 One Zone-IA
        why: The lower price comes from using a single zone, whose destruction would take the only copies with it.
      - id: standard
        text: S3 Standard
        why: >-
          It meets the speed and resilience requirements, at a storage price meant for data that is read far more often.
      - id: flexible
        text: S3 Glacier Flexible Retrieval
        why: An employee would have to request a restore and wait minutes or hours before opening a contract.
    quick_answer: S3 Standard-IA keeps infrequently read data in several zones, with millisecond access.
    explanation: >-
      The two infrequent access (IA) classes have lower storage prices than S3 Standard and the same millisecond
      access, in exchange for a fee on retrieval. That trade pays when data is kept for a long time and is read less
      than once a month. The two differ in resilience. S3 Standard-IA stores objects across several Availability
      Zones, while S3 One Zone-IA stores them in one. AWS recommends the first for the primary or only copy of data,
      and the second for data that can be re-created or is itself a replica. These contracts cannot be replaced.
    trap: Choosing the cheaper IA class without asking whether the data could be re-created.
    sources:
      - title: "S3: Storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
      - title: "S3: The S3 Glacier storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/glacier-storage-classes.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: inspection-photos-on-demand
    title: Archiving photos that are occasionally needed at once
    type: single
    difficulty: hard
    stem: >-
      An insurer keeps high-resolution photos of settled claims in Amazon S3 for 7 years. From the day that it is
      stored, a photo is viewed about once a year at most. When an agent does request one during a customer call, it
      must appear within a second. Which S3 storage class is MOST cost-effective?
    clues:
      - about once a year at most
      - within a second
    options:
      - id: ia
        text: S3 Standard-IA
        why: >-
          The photos would appear in time, but its storage price is higher, and reads are too rare for its lower
          retrieval fee to compensate.
      - id: deep
        text: S3 Glacier Deep Archive
        why: Storage is cheapest here, but a restore takes hours and the customer is waiting on the phone.
      - id: gir
        text: S3 Glacier Instant Retrieval
        correct: true
        why: >-
          It returns objects in milliseconds, with lower storage costs than S3 Standard-IA, which suits long-lived data
          that is rarely read.
      - id: flexible
        text: S3 Glacier Flexible Retrieval
        why: Even an expedited restore typically takes 1 to 5 minutes, far beyond the second that is allowed.
    quick_answer: S3 Glacier Instant Retrieval combines archive pricing with millisecond access.
    explanation: >-
      Two of the three S3 Glacier classes require a restore before an object can be read. S3 Glacier Instant Retrieval
      does not, and performs like S3 Standard-IA. The one-second requirement leaves those two classes, and frequency of
      access decides between them. Instant Retrieval charges less to store and more to read, so it wins for data that is
      read about once a quarter or less. Its 90-day minimum is no concern over 7 years. Use the allowed waiting time to
      remove classes first, and then compare the costs of those that remain.
    trap: Assuming that every class with Glacier in its name makes the reader wait.
    sources:
      - title: "S3: The S3 Glacier storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/glacier-storage-classes.html
        checked: 2026-12-31
      - title: "S3: Storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: two-archives-two-deadlines
    title: Matching archives to their retrieval deadlines
    type: multiple
    difficulty: hard
    stem: >-
      A company will keep two sets of large files in Amazon S3 for 10 years. Old backups are retrieved about once a year
      and must be available within 6 hours. Tax records are almost never retrieved and can take 48 hours. Which storage
      classes will store the two sets MOST cost-effectively? (Choose two.)
    clues:
      - within 6 hours
      - can take 48 hours
    options:
      - id: gir
        text: S3 Glacier Instant Retrieval
        why: The company would pay a higher storage price for millisecond access that neither set of files needs.
      - id: deep
        text: S3 Glacier Deep Archive
        correct: true
        why: >-
          It has the lowest storage cost, and its restores, which take up to 48 hours, are soon enough for the tax
          records.
      - id: onezone
        text: S3 One Zone-IA
        why: >-
          This class is priced for data read about monthly, so a decade in it costs much more than in an archive class.
      - id: flexible
        text: S3 Glacier Flexible Retrieval
        correct: true
        why: >-
          A standard restore typically takes 3 to 5 hours, which makes this the cheapest class that meets the deadline
          for the backups.
      - id: ia
        text: S3 Standard-IA
        why: >-
          Immediate access across several zones makes it the costliest of these classes for files that are so seldom
          read.
    quick_answer: Use Flexible Retrieval for the backups and Deep Archive for the tax records.
    explanation: >-
      Among the S3 Glacier classes, the longer you can wait for data, the less you pay to store it. S3 Glacier Deep
      Archive is the cheapest, with standard restores typically finishing within 12 hours and bulk restores within 48.
      That works for the tax records but misses the 6-hour deadline for the backups. S3 Glacier Flexible Retrieval is
      the next step up, with restore options that range from minutes to 12 hours. Take each set of data separately, and
      give it the least expensive class that can return it in time.
    trap: Putting everything that is kept for years into the same archive class.
    sources:
      - title: "S3: The S3 Glacier storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/glacier-storage-classes.html
        checked: 2026-12-31
      - title: "S3: Storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

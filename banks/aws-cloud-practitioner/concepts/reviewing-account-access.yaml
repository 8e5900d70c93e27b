id: reviewing-account-access
title: Reviewing access to an account
summary: >-
  Access tends to grow looser over time. AWS has several reports and checks that reveal it, and each looks at a
  different thing.
objectives:
  CLF-C02: ["2.4.4", "2.2.5"]
lesson: |
  Old passwords, unneeded permissions and forgotten sharing all weaken an account. Four tools help you find them.
  Three belong to AWS Identity and Access Management (IAM).

  - The **credential report** is a CSV file with a row for each IAM user and the root user. It shows whether
    **multi-factor authentication (MFA)** is on, and when passwords and access keys were last used and changed. It
    says nothing about permissions.
  - **Last accessed information** lists the services that a user, group, role or policy allows, and when each was last
    tried. Removing the unused ones moves you toward **least privilege**: only the permissions that a job needs.
  - **IAM Access Analyzer** reasons about policies. It finds resources, such as Amazon S3 buckets, IAM roles and AWS
    KMS keys, that are shared with anyone outside your account or organization. It also validates policies and drafts
    them from recorded activity. For a charge, it monitors unused access continuously.
  - **AWS Trusted Advisor** compares an account with best practices for security, cost, performance and more. Basic
    Support includes a few security checks: MFA on the root user, security groups with unrestricted ports, S3 bucket
    permissions, and public Amazon EBS and Amazon RDS snapshots. Business Support+ and higher plans include all
    checks.

  | The question | Tool |
  | --- | --- |
  | What state are our users' credentials in? | Credential report |
  | Which of this role's permissions go unused? | Last accessed information |
  | Who outside can reach our resources? | IAM Access Analyzer |
  | Have we made common security mistakes? | Trusted Advisor |

  ### Easily confused

  The credential report and last accessed information both show dates of last use. The first dates a password or key,
  and the second a permission. Of the four tools, only Trusted Advisor reviews security group rules.
sources:
  - title: "IAM: Generate credential reports"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_getting-report.html
    checked: 2026-12-31
  - title: "IAM: Refine permissions using last accessed information"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_last-accessed.html
    checked: 2026-12-31
  - title: "IAM: Using IAM Access Analyzer"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/what-is-access-analyzer.html
    checked: 2026-12-31
  - title: "AWS Support: AWS Trusted Advisor"
    url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
    checked: 2026-12-31
  - title: "AWS Support: Trusted Advisor check reference"
    url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor-check-reference.html
    checked: 2026-12-31
questions:
  - id: spreadsheet-of-users-for-auditor
    title: Showing an auditor which users have MFA
    type: single
    difficulty: easy
    stem: >-
      An auditor asks a company for one spreadsheet that lists every IAM user in an AWS account. For each user, it
      must show whether multi-factor authentication (MFA) is turned on and whether a console password exists. Which
      tool provides this with the LEAST effort?
    clues:
      - lists every IAM user
      - whether multi-factor authentication (MFA) is turned on
    options:
      - id: analyzer
        text: IAM Access Analyzer
        why: >-
          Its findings concern who can reach a resource and which access goes unused. They do not form a roster of
          users with MFA status.
      - id: advisor
        text: AWS Trusted Advisor
        why: >-
          Its checks point out departures from best practice, and do not export each user's password and MFA details
          together.
      - id: accessed
        text: IAM last accessed information
        why: It dates the use of permissions, and leaves out how a user proves their identity.
      - id: report
        text: IAM credential report
        correct: true
        why: One download gives a CSV file with a row for each user, including columns for password and MFA status.
    quick_answer: The IAM credential report lists every user with the status of their password, access keys and MFA.
    explanation: >-
      The credential report is an inventory of how the users in an account authenticate. IAM generates it on request
      as a CSV file, which opens in any spreadsheet program. Each row covers one user and shows whether a password,
      access keys and an MFA device are active, along with dates of use and change. The company can hand the file to
      the auditor, or give the auditor permission to download it. The report lists everyone, whether or not anything
      is wrong, which distinguishes it from tools that produce findings or recommendations.
    trap: Reaching for an analysis tool when the request is for a plain inventory.
    sources:
      - title: "IAM: Generate credential reports"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_getting-report.html
        checked: 2026-12-31
      - title: "IAM: Refine permissions using last accessed information"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_last-accessed.html
        checked: 2026-12-31
      - title: "IAM: Using IAM Access Analyzer"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/what-is-access-analyzer.html
        checked: 2026-12-31
      - title: "AWS Support: Trusted Advisor check reference"
        url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor-check-reference.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: trimming-a-broad-role
    title: Trimming the permissions of a role
    type: single
    difficulty: medium
    stem: >-
      An IAM role has been allowed to use 30 AWS services for the past year. An administrator wants a one-time look at
      which of those services the role has actually tried to use, so that the rest can be removed. The company does
      not want to pay for ongoing monitoring. Which tool meets these requirements?
    clues:
      - which of those services the role has actually tried to use
      - does not want to pay for ongoing monitoring
    options:
      - id: report
        text: IAM credential report
        why: Roles do not appear in it. Its rows are users, and its dates belong to passwords and keys.
      - id: accessed
        text: IAM last accessed information
        correct: true
        why: >-
          For a role, it lists every service that the policies allow, with the time of the latest attempt to use it.
      - id: unused
        text: IAM Access Analyzer unused access analysis
        why: >-
          This would find the unused services, but it is continuous monitoring that is billed monthly for each role
          and user.
      - id: advisor
        text: AWS Trusted Advisor security checks
        why: >-
          General best-practice checks do not break down one role's activity across the services that it is allowed.
    quick_answer: Last accessed information shows when a role last tried each service that it is allowed to use.
    explanation: >-
      Least privilege means granting only the permissions that a job needs, and past activity is good evidence of that
      need. IAM tracks last accessed information for users, groups, roles and policies, and keeps at least 400 days of
      it for services. The administrator can open it in the IAM console and see which of the 30 services were never
      tried. IAM Access Analyzer builds on the same data to monitor unused access across whole accounts, for a charge.
      For a single review of a single role, the built-in information is enough.
    trap: Confusing the last use of a credential with the last use of a permission.
    sources:
      - title: "IAM: Refine permissions using last accessed information"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_last-accessed.html
        checked: 2026-12-31
      - title: "IAM: Using IAM Access Analyzer"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/what-is-access-analyzer.html
        checked: 2026-12-31
      - title: "IAM: Generate credential reports"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_getting-report.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: resources-open-to-other-companies
    title: Discovering what outsiders can reach
    type: single
    difficulty: medium
    stem: >-
      A company has worked with many contractors. It wants to discover which of its AWS KMS keys, Amazon SQS queues
      and IAM roles have policies that admit AWS accounts outside its organization, and to get a finding whenever
      another is shared. Which tool meets these requirements?
    clues:
      - policies that admit AWS accounts outside its organization
    options:
      - id: analyzer
        text: IAM Access Analyzer
        correct: true
        why: >-
          It evaluates the policies on these resources and creates a finding for each that grants access beyond the
          organization.
      - id: accessed
        text: IAM last accessed information
        why: It covers the company's own identities, and excludes access that is granted by a policy on a resource.
      - id: report
        text: IAM credential report
        why: A contractor who comes from another account has no IAM user here, and so no row in the report.
      - id: cloudtrail
        text: AWS CloudTrail event history
        why: Events show actions that were taken. Access that has been granted but never exercised would go unnoticed.
    quick_answer: IAM Access Analyzer identifies resources that are shared with external entities.
    explanation: >-
      Many resources carry their own policies, and those policies can grant access to other AWS accounts. IAM Access
      Analyzer treats the company's account or organization as a zone of trust. It works out from the policies who
      could get in, and reports each resource that is open to someone outside that zone. It analyzes a policy again
      after it changes. The company then decides whether each case is intended. Because the analysis rests on what
      policies allow, it finds a contractor's leftover access even if nobody has used that access for years.
    trap: Reviewing only the account's own users when the access comes from other accounts.
    sources:
      - title: "IAM: Using IAM Access Analyzer"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/what-is-access-analyzer.html
        checked: 2026-12-31
      - title: "IAM: Refine permissions using last accessed information"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_last-accessed.html
        checked: 2026-12-31
      - title: "IAM: Generate credential reports"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_getting-report.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: quick-look-for-common-mistakes
    title: Checking an account for common security gaps
    type: single
    difficulty: easy
    stem: >-
      A small company has the Basic Support plan. The owner wants one place that shows whether any security group
      leaves sensitive ports open to the whole internet, and whether the root user lacks multi-factor authentication
      (MFA). Which tool meets this requirement?
    clues:
      - security group leaves sensitive ports open
      - root user lacks multi-factor authentication (MFA)
    options:
      - id: report
        text: IAM credential report
        why: The root user's MFA status is in the file, but nothing about security groups is.
      - id: analyzer
        text: IAM Access Analyzer
        why: >-
          Its subject is access that policies grant. Network rules in security groups are not among the things it
          analyzes.
      - id: advisor
        text: AWS Trusted Advisor
        correct: true
        why: >-
          Checks for unrestricted ports and for MFA on the root user are both among those included with Basic Support.
      - id: accessed
        text: IAM last accessed information
        why: Dates on which services were used cannot reveal an open port or a missing MFA device.
    quick_answer: Trusted Advisor checks for open ports and root user MFA, even on Basic Support.
    explanation: >-
      AWS Trusted Advisor inspects an account and recommends improvements based on AWS best practices. Its security
      category spans several services, so it can report on a network setting and a sign-in setting side by side.
      Customers with Basic Support receive a selection of these checks, which includes unrestricted ports in security
      groups, MFA on the root user, Amazon S3 bucket permissions and public snapshots. On that plan, the owner must
      refresh the security checks manually. The three IAM tools go deeper into identities and policies, but none looks
      at firewall rules.
    trap: Assuming that Trusted Advisor offers no security checks without a paid support plan.
    sources:
      - title: "AWS Support: Trusted Advisor check reference"
        url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor-check-reference.html
        checked: 2026-12-31
      - title: "AWS Support: AWS Trusted Advisor"
        url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
        checked: 2026-12-31
      - title: "IAM: Using IAM Access Analyzer"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/what-is-access-analyzer.html
        checked: 2026-12-31
      - title: "IAM: Generate credential reports"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_getting-report.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: what-the-downloaded-file-answers
    title: What a credential report contains
    type: multiple
    difficulty: hard
    stem: >-
      A company's security officer has downloaded the IAM credential report for an AWS account as the first step of a
      quarterly review. Which facts can the officer establish from this report alone? (Choose two.)
    clues:
      - IAM credential report
      - from this report alone
    options:
      - id: policies
        text: Which users have administrator permissions
        why: The file has no column for policies or groups, so it cannot show what anyone is allowed to do.
      - id: keys
        text: Which users have access keys older than 90 days
        correct: true
        why: For each active access key, the report gives the date on which it was created or last changed.
      - id: roles
        text: Which roles have gone unused for 90 days
        why: Only users are listed. Activity of roles is found in last accessed information or IAM Access Analyzer.
      - id: deleted
        text: Which users have deleted resources this quarter
        why: >-
          Individual actions are recorded by AWS CloudTrail, whereas the report notes only a credential's most recent
          use.
      - id: signin
        text: Which users have stopped signing in to the console
        correct: true
        why: A column records when each password was last used to sign in, which exposes dormant users.
    quick_answer: The credential report shows the age of access keys and the last use of passwords.
    explanation: >-
      The credential report describes authentication, meaning the passwords, access keys and MFA devices with which
      users prove who they are. Its dates let a reviewer find keys that are overdue for replacement and passwords that
      nobody uses. It does not describe authorization, so a powerful administrator and a user with no permissions can
      have identical rows. Nor is it a log of activity. To finish the review, the officer would look at policies and
      last accessed information for permissions, and at AWS CloudTrail for what people did.
    trap: Expecting a report on credentials to describe permissions as well.
    sources:
      - title: "IAM: Generate credential reports"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_getting-report.html
        checked: 2026-12-31
      - title: "IAM: Refine permissions using last accessed information"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_last-accessed.html
        checked: 2026-12-31
      - title: "IAM: Using IAM Access Analyzer"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/what-is-access-analyzer.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

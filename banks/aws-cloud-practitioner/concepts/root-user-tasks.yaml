id: root-user-tasks
title: Knowing which tasks need the root user
summary: >-
  A few account tasks are reserved for the root user. Many others only sound as though they are, and can be delegated.
objectives:
  CLF-C02: ["2.3.4"]
lesson: |
  The **root user** is the identity that is created with an AWS account. It signs in with the account's email address
  and has complete access. Use it only for tasks that nothing else can do.

  An **IAM administrator** is a user or role with the `AdministratorAccess` policy. It can manage every service and
  grant permissions, but it is still not the root user.

  In a **standalone account**, one that is outside AWS Organizations, the work divides like this:

  | Needs the root user | Can be delegated |
  | --- | --- |
  | Changing the root email address, password or access keys | Changing the account name |
  | Closing the account | Updating contacts, including alternate contacts |
  | Activating IAM access to the Billing console | Changing the payment currency |
  | Restoring permissions when the only administrator has lost them | Creating IAM users and roles |
  | Turning on MFA delete for an S3 bucket | Turning on S3 Versioning |
  | Registering as a Reserved Instance Marketplace seller | Enabling AWS Regions |

  The root user can also remove an S3 bucket policy or SQS queue policy that has locked everyone out.

  ### Billing takes two steps

  The root user turns on **Activate IAM Access** once. After that, an identity with billing permissions, such as the
  `Billing` policy, can view bills and manage payment methods. Neither step is enough alone. `PowerUserAccess`, by
  contrast, is a policy for developers that leaves out most IAM and account administration.

  ### Organizations change the picture

  An organization has one **management account**, and the rest are **member accounts**. With all features enabled, an
  authorized IAM user or role in the management account can close a member account or update its root email address.
  Nobody has to sign in as that member's root user. So check whether an account is standalone before you answer "root".
sources:
  - title: "IAM: AWS account root user"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
    checked: 2026-12-31
  - title: "AWS Billing: Managing access permissions"
    url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/control-access-billing.html
    checked: 2026-12-31
  - title: "IAM: AWS managed policies for job functions"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_job-functions.html
    checked: 2026-12-31
  - title: "Account Management: Close an AWS account"
    url: https://docs.aws.amazon.com/accounts/latest/reference/manage-acct-closing.html
    checked: 2026-12-31
  - title: "Amazon S3: Configuring MFA delete"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/MultiFactorAuthenticationDelete.html
    checked: 2026-12-31
questions:
  - id: finance-locked-out-of-billing-console
    title: Activating IAM access to the Billing console
    type: single
    difficulty: medium
    stem: >-
      A company's finance staff have the correct permissions but cannot open the Billing and Cost Management console in
      a standalone AWS account. The company finds that the Activate IAM Access setting has never been turned on. Which
      identity can turn it on?
    clues:
      - standalone AWS account
      - Activate IAM Access setting has never been turned on
    options:
      - id: admin
        text: An IAM user with the AdministratorAccess policy
        why: >-
          Even full IAM permissions do not reach this setting, and administrators are also shut out of the Billing
          console until it is on.
      - id: billing
        text: An IAM role with the Billing policy
        why: These permissions open the console only after activation, which is why the finance staff are blocked now.
      - id: root
        text: The root user of the account
        correct: true
        why: >-
          Activating IAM access to the Billing and Cost Management console is on the list of tasks that require root
          credentials.
      - id: power
        text: An IAM role with the PowerUserAccess policy
        why: This policy is for building applications, and no policy lets an IAM role perform a task reserved for root.
    quick_answer: Only the root user can activate IAM access to the Billing console.
    explanation: >-
      Two things control whether IAM users and roles can open the Billing and Cost Management console. One is their
      permissions. The other is an account-wide setting, Activate IAM Access, which the root user has to turn on. While
      it is off, even an identity with AdministratorAccess is refused. The root user needs to do this only once. From
      then on, the finance staff can work with their own identities, and the root credentials can go back into
      safekeeping until another reserved task comes up.
    trap: Treating an IAM administrator as the equal of the root user.
    sources:
      - title: "AWS Billing: Managing access permissions"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/control-access-billing.html
        checked: 2026-12-31
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
      - title: "IAM: AWS managed policies for job functions"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_job-functions.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: accountant-updates-payment-card
    title: Delegating invoices and payment methods
    type: single
    difficulty: easy
    stem: >-
      Each month, an accountant must review a company's AWS charges and keep its payment methods up to date. IAM access
      to the relevant console pages is already activated. The accountant has no other duties in AWS. Which identity
      should the accountant use, according to the principle of least privilege?
    clues:
      - already activated
      - no other duties in AWS
    options:
      - id: billing
        text: An IAM role with the Billing policy
        correct: true
        why: >-
          This job function policy covers bills, costs and payment methods without granting control of the company's
          workloads.
      - id: root
        text: The root user of the account
        why: >-
          Routine payment work stops needing root once IAM access is activated, and root could change anything in the
          account.
      - id: power
        text: An IAM role with the PowerUserAccess policy
        why: >-
          It lets its holder create and delete resources in nearly every service, which an accountant has no need to do.
      - id: admin
        text: An IAM role with the AdministratorAccess policy
        why: The accountant could do the work, along with every other action on every resource in the account.
    quick_answer: Once IAM access is activated, an identity with billing permissions can manage bills and payments.
    explanation: >-
      Money matters can sound like the account owner's business, but most billing work can be delegated. The root user's
      part was to activate IAM access to the Billing and Cost Management console, and that has been done. AWS provides a
      managed policy named Billing for people who view charges, set up payments and monitor costs. Of these choices, it
      is the one that matches the accountant's job. The broader identities would put the company's applications and data
      within reach of someone who never needs to touch them.
    trap: Assuming that anything to do with payment requires the root user.
    sources:
      - title: "IAM: AWS managed policies for job functions"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_job-functions.html
        checked: 2026-12-31
      - title: "AWS Billing: Managing access permissions"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/control-access-billing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: finished-project-account-shut-down
    title: Closing an account in AWS Organizations
    type: single
    difficulty: hard
    stem: >-
      A company uses AWS Organizations with all features enabled. A project has ended, and the company wants to close
      the project's member account. Company policy forbids root sign-in for any task that can be done another way. Which
      identity should close the account?
    clues:
      - AWS Organizations with all features enabled
      - forbids root sign-in for any task that can be done another way
    options:
      - id: member-root
        text: The root user of the member account
        why: >-
          Root sign-in is needed to close a standalone account. A member account can be closed centrally, so the policy
          rules this out.
      - id: member-admin
        text: An IAM administrator in the member account
        why: IAM users and roles cannot close the account that they belong to, whatever permissions they hold.
      - id: management-root
        text: The root user of the management account
        why: >-
          This identity could do it, but so can an IAM identity in the same account, so signing in as root breaks the
          policy.
      - id: management-admin
        text: An IAM administrator in the management account
        correct: true
        why: >-
          An authorized user or role there can close member accounts from the AWS Organizations console, with no root
          credentials at all.
    quick_answer: An authorized IAM identity in the management account can close a member account.
    explanation: >-
      Closing an account is the classic example of a root user task, and for a standalone account it still is. AWS
      Organizations adds another route. When all features are enabled, IAM users and roles with the right permissions in
      the management account can close member accounts, and can update their root email addresses and contacts. That
      authority comes from the organization, so an administrator inside the member account does not share it. Closing
      the management account itself continues to require its root user.
    trap: Applying the rule for standalone accounts to a member of an organization.
    sources:
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
      - title: "Account Management: Close an AWS account"
        url: https://docs.aws.amazon.com/accounts/latest/reference/manage-acct-closing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: engineer-opens-region-and-adds-staff
    title: Enabling a Region and granting access to staff
    type: single
    difficulty: medium
    stem: >-
      A company with a standalone AWS account is expanding overseas. An engineer must enable an additional AWS Region,
      and then create IAM roles and policies for the new staff. The company follows AWS security best practices. Which
      identity should the engineer use?
    clues:
      - enable an additional AWS Region
      - create IAM roles and policies
    options:
      - id: root
        text: The root user of the account
        why: Neither task is reserved for root, and AWS advises using root only for the tasks that are.
      - id: admin
        text: An IAM role with the AdministratorAccess policy
        correct: true
        why: >-
          Region settings do not require root credentials, and this policy includes the IAM permissions needed to set up
          the new staff.
      - id: billing
        text: An IAM role with the Billing policy
        why: Its permissions concern costs, budgets and payments, and do not extend to creating roles or policies.
      - id: power
        text: An IAM role with the PowerUserAccess policy
        why: >-
          IAM administration is deliberately left out of this policy, so the engineer could not create the staff's
          roles.
    quick_answer: An IAM administrator can enable Regions and manage IAM, so root is not needed.
    explanation: >-
      Some account settings need the root user, such as the root email address and password of a standalone account.
      Others do not, including the account name, contact details and which Regions are enabled. Creating roles and
      policies is ordinary IAM administration. An identity with AdministratorAccess can therefore do both jobs, and best
      practice is to leave the root user alone whenever that is so. PowerUserAccess sounds similar, but it is meant for
      developers, who build with AWS services and do not manage other people's access.
    trap: Supposing that every account-wide setting belongs to the root user.
    sources:
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
      - title: "IAM: AWS managed policies for job functions"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_job-functions.html
        checked: 2026-12-31
      - title: "IAM: Root user best practices"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/root-user-best-practices.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: administrator-works-through-checklist
    title: Sorting account tasks by who can perform them
    type: multiple
    difficulty: hard
    stem: >-
      An IAM user has the AdministratorAccess policy in a standalone AWS account, where IAM access to billing is
      activated. The user receives a list of six tasks. The person who holds the root user credentials is away. Which
      tasks can the IAM user complete? (Choose three.)
    clues:
      - standalone AWS account
      - Which tasks can the IAM user complete?
    options:
      - id: close
        text: Close the AWS account
        why: A standalone account can be closed only by someone who is signed in as its root user.
      - id: name
        text: Change the name of the AWS account
        correct: true
        why: The account name is among the settings that can be changed without root credentials.
      - id: mfa-delete
        text: Turn on MFA delete for an S3 bucket
        why: >-
          Authorized IAM users can enable versioning, but MFA delete is reserved for the root user of the bucket's
          account.
      - id: currency
        text: Change the preferred payment currency
        correct: true
        why: Currency preference can be delegated, and this user has both the permissions and activated billing access.
      - id: seller
        text: Register as a Reserved Instance seller
        why: Signing up to sell in the Reserved Instance Marketplace is one of the listed root user tasks.
      - id: contacts
        text: Replace the alternate security contact
        correct: true
        why: >-
          Contact information and alternate contacts can be maintained by any identity with the right IAM permissions.
    quick_answer: The account name, payment currency and alternate contacts do not require the root user.
    explanation: >-
      AdministratorAccess allows every action that a policy can allow, but AWS keeps a short list of tasks for the root
      user alone. For a standalone account, that list includes closing the account, changing the root user's own
      credentials, turning on MFA delete for an S3 bucket, and registering to sell Reserved Instances. Descriptive
      settings are not on it. An administrator can change the account's name, its contacts, its payment currency and its
      enabled Regions. The three reserved tasks must wait for the root credentials.
    trap: Judging by how important a task sounds, when AWS keeps a specific list.
    sources:
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
      - title: "Amazon S3: Configuring MFA delete"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/MultiFactorAuthenticationDelete.html
        checked: 2026-12-31
      - title: "Account Management: Close an AWS account"
        url: https://docs.aws.amazon.com/accounts/latest/reference/manage-acct-closing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

id: governing-many-accounts
title: Governing many AWS accounts
summary: >-
  Companies separate their workloads into many accounts. Different features group those accounts, limit them, set them
  up and let them share.
objectives:
  CLF-C02: ["2.2.5", "2.3.3"]
lesson: |
  **AWS Organizations** joins accounts into an organization. One **management account** administers it, and the rest
  are **member accounts**.

  An **organizational unit (OU)** is a group of accounts, such as all production accounts. OUs can be nested. A policy
  that is attached to an OU is inherited by every account in it, including those added later. An OU restricts nothing
  by itself.

  A **service control policy (SCP)** sets the maximum permissions in member accounts. What it blocks, no person
  there can do, not even an administrator or the root user. It has two important limits:

  - An SCP never grants anything. A user still needs an **IAM policy** that allows the action, and the action must
    pass both.
  - SCPs do not affect the management account.

  **AWS Control Tower** uses Organizations and other services to build a **landing zone**, a multi-account environment
  that follows AWS best practices. It adds ready-made **controls** (also called guardrails), an **Account Factory**
  that creates standardized accounts, and a dashboard of compliance.

  **AWS Resource Access Manager (AWS RAM)** lets one account share a resource, such as a VPC subnet, with other
  accounts, an OU or the whole organization. The owner keeps the resource, and the others need no copy of their own.

  | The need | Use |
  | --- | --- |
  | Manage several accounts as one | An OU |
  | Forbid an action throughout accounts | An SCP |
  | Allow a person to do something | An IAM policy |
  | Set up and oversee a governed environment | Control Tower |
  | Use one resource from several accounts | AWS RAM |

  ### Easily confused

  An OU contains accounts, while an IAM user group contains users of one account. Organizations supplies the building
  blocks, and Control Tower assembles them for you.
sources:
  - title: "Organizations: Managing organizational units"
    url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_ous.html
    checked: 2026-12-31
  - title: "Organizations: Service control policies"
    url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_policies_scps.html
    checked: 2026-12-31
  - title: "Control Tower: What is AWS Control Tower?"
    url: https://docs.aws.amazon.com/controltower/latest/userguide/what-is-control-tower.html
    checked: 2026-12-31
  - title: "AWS RAM: What is AWS Resource Access Manager?"
    url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
    checked: 2026-12-31
questions:
  - id: unapproved-services-off-limits
    title: Restricting the administrators of member accounts
    type: single
    difficulty: easy
    stem: >-
      A company uses AWS Organizations with all features enabled. Its compliance team has approved only certain AWS
      services. The company must prevent everyone in its member accounts, including administrators and root users,
      from using any other service. What should the company create to enforce this rule?
    clues:
      - prevent everyone in its member accounts
      - including administrators and root users
    options:
      - id: scp
        text: A service control policy
        correct: true
        why: >-
          It sets the maximum permissions for the users, roles and root user of a member account, and cannot be lifted
          from inside that account.
      - id: ou
        text: An organizational unit
        why: Grouping accounts restricts nothing by itself. The limit has to come from a policy.
      - id: share
        text: An AWS RAM resource share
        why: A share makes resources usable from other accounts, and takes no service away from anyone.
      - id: group
        text: An IAM user group
        why: >-
          The root user cannot belong to a group, and an account's administrators could change the group's policies.
    quick_answer: >-
      A service control policy caps the permissions of everyone in a member account, including its root user.
    explanation: >-
      A service control policy (SCP) defines the most that users and roles in member accounts can do. If an SCP blocks
      a service, no IAM policy inside the account can restore it, not even one that grants full administrator access.
      The limit also covers the member account's root user. Because the SCP is managed from the organization, the
      people whom it restricts cannot remove it. An organizational unit is one place to attach an SCP, but it contains
      no rules of its own. Note that SCPs have no effect on the management account, which needs other protection.
    trap: Expecting an organizational unit to restrict the accounts that are placed in it.
    sources:
      - title: "Organizations: Service control policies"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_policies_scps.html
        checked: 2026-12-31
      - title: "Organizations: Managing organizational units"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_ous.html
        checked: 2026-12-31
      - title: "AWS RAM: What is AWS Resource Access Manager?"
        url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: payment-accounts-miss-a-policy
    title: Applying the same policies to a set of accounts
    type: single
    difficulty: medium
    stem: >-
      A company has 50 accounts in AWS Organizations, and 12 of them process payments. It attaches the same four
      policies to each payment account separately and sometimes misses one. It wants to attach these existing policies
      once, so that only payment accounts inherit them. What should the company create?
    clues:
      - attach these existing policies once
      - only payment accounts inherit them
    options:
      - id: iam
        text: An IAM policy in each account
        why: An IAM policy applies to identities within one account, so the work would still be repeated 12 times.
      - id: ou
        text: A new organizational unit
        correct: true
        why: >-
          Accounts that are placed in it inherit every policy that is attached to it, and the other 38 accounts are
          unaffected.
      - id: config
        text: An AWS Config rule in each account
        why: Rules evaluate how resources are configured. They do not pass an organization's policies on to accounts.
      - id: scp
        text: A service control policy
        why: >-
          One more policy would still have to be attached 12 times, or at the root, where it would reach the other
          accounts too.
    quick_answer: An organizational unit groups accounts so that they inherit the same policies.
    explanation: >-
      An organizational unit (OU) is a container for accounts within AWS Organizations. A policy that is attached to
      the OU applies to every account inside it, so the company can manage its payment accounts as a single unit and
      leave the rest alone. A new payment account comes under all four policies as soon as it is moved in. OUs and
      service control policies are normally used together, and they have different jobs. The policy states the
      restriction, and the OU determines which accounts receive it. This company has the policies and lacks the
      grouping.
    trap: Writing another policy when what is missing is a way to group accounts.
    sources:
      - title: "Organizations: Managing organizational units"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_ous.html
        checked: 2026-12-31
      - title: "Organizations: Service control policies"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_policies_scps.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: allowed-by-organization-still-denied
    title: Giving a new user access in a member account
    type: single
    difficulty: hard
    stem: >-
      A company creates an IAM user for a new developer in a member account of its organization. The user has no
      permissions yet. Nothing at the organization level blocks Amazon EC2. The developer needs to launch instances in
      that account. What should the company use to provide this access?
    clues:
      - has no permissions yet
      - Nothing at the organization level blocks Amazon EC2
    options:
      - id: iam
        text: An identity-based policy
        correct: true
        why: >-
          Permissions come from IAM policies. With the organization's limits already open to EC2, attaching one to the
          user is all that remains.
      - id: scp
        text: A service control policy
        why: >-
          Even an SCP that explicitly allows EC2 grants nothing. It only leaves room for a permission given elsewhere.
      - id: share
        text: An AWS RAM resource share
        why: >-
          Sharing offers one account's resources to another, while this developer lacks permission to act in their own
          account.
      - id: control
        text: An AWS Control Tower control
        why: Controls prevent or detect departures from company rules, and none of them gives a user permissions.
    quick_answer: SCPs only limit permissions, so the developer needs an IAM policy that grants access.
    explanation: >-
      In a member account, an action succeeds only if it passes two tests. The organization's service control policies
      must leave it available, and a permissions policy must grant it. Here the first test is already met, and the
      second is not: a user with no policies has no access, however generous the SCPs are. An administrator should
      attach an identity-based IAM policy to the user, or to a group that the user belongs to, allowing only the EC2
      actions that the job needs. Think of an SCP as a ceiling on what can be granted.
    trap: Reading an Allow statement in an SCP as a grant of permission.
    sources:
      - title: "Organizations: Service control policies"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_policies_scps.html
        checked: 2026-12-31
      - title: "AWS RAM: What is AWS Resource Access Manager?"
        url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
        checked: 2026-12-31
      - title: "Organizations: Managing organizational units"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_ous.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: starting-a-governed-environment
    title: Setting up a multi-account environment quickly
    type: single
    difficulty: medium
    stem: >-
      A company with one AWS account expects to need dozens. Its small team wants AWS to set up a multi-account
      structure that follows best practices, with ready-made guardrails, standardized new accounts and a compliance
      dashboard. Which service meets these requirements with the LEAST effort?
    clues:
      - set up a multi-account structure that follows best practices
      - ready-made guardrails
    options:
      - id: organizations
        text: AWS Organizations
        why: >-
          It supplies accounts, groups and policies as building blocks, and the team would have to design and assemble
          the rest.
      - id: ram
        text: AWS Resource Access Manager
        why: Sharing resources becomes useful once the accounts exist. It neither creates accounts nor governs them.
      - id: tower
        text: AWS Control Tower
        correct: true
        why: >-
          It builds a landing zone, and includes prepared controls, Account Factory for new accounts, and a dashboard.
      - id: config
        text: AWS Config
        why: >-
          Rules and compliance views are only one part of the request, since Config cannot create or structure
          accounts.
    quick_answer: AWS Control Tower sets up and governs a best-practice landing zone.
    explanation: >-
      A landing zone is a multi-account environment that is arranged according to security and compliance best
      practices. AWS Control Tower builds one by coordinating other services, including AWS Organizations, AWS Service
      Catalog and AWS IAM Identity Center. Its controls, also called guardrails, prevent or detect departures from
      policy. Account Factory creates new accounts from an approved configuration, and a dashboard shows which
      resources are noncompliant. A team could construct something similar directly on Organizations, but would have
      to make and maintain every design decision itself.
    trap: Expecting AWS Organizations to arrive with a finished design and guardrails.
    sources:
      - title: "Control Tower: What is AWS Control Tower?"
        url: https://docs.aws.amazon.com/controltower/latest/userguide/what-is-control-tower.html
        checked: 2026-12-31
      - title: "Organizations: Managing organizational units"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_ous.html
        checked: 2026-12-31
      - title: "Organizations: Service control policies"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_policies_scps.html
        checked: 2026-12-31
      - title: "AWS RAM: What is AWS Resource Access Manager?"
        url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: central-subnets-for-application-teams
    title: Using one network from several accounts
    type: single
    difficulty: medium
    stem: >-
      A company's networking team owns a VPC in one account of an organization. Application teams must launch
      instances from their own accounts into the subnets of that VPC, so that the company does not need duplicate
      networks. Which AWS service or feature makes the subnets available to them?
    clues:
      - from their own accounts into the subnets of that VPC
    options:
      - id: tower
        text: AWS Control Tower Account Factory
        why: It provisions new accounts to a standard, and does not open an existing account's subnets to them.
      - id: ram
        text: AWS Resource Access Manager
        correct: true
        why: >-
          The owner adds the subnets to a resource share, and they then appear for use in the application teams'
          accounts.
      - id: ou
        text: AWS Organizations organizational units
        why: Accounts in the same unit inherit the same policies, while their resources remain as separate as before.
      - id: scp
        text: AWS Organizations service control policies
        why: These can only narrow what an account may do, so they cannot give it the use of another account's subnet.
    quick_answer: AWS Resource Access Manager shares resources, such as subnets, with other accounts.
    explanation: >-
      A resource normally can be used only in the account that owns it, even when that account belongs to an
      organization. AWS Resource Access Manager (AWS RAM) lets the owner share supported resources with chosen
      accounts, with organizational units or with the whole organization. A shared subnet shows up in the other
      accounts' consoles as though it were their own, while the networking team keeps ownership. The company builds
      and secures one network in place of many. AWS RAM itself has no additional charge, although the resources that
      are used are billed as usual.
    trap: Assuming that accounts in one organization can automatically use each other's resources.
    sources:
      - title: "AWS RAM: What is AWS Resource Access Manager?"
        url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
        checked: 2026-12-31
      - title: "Organizations: Managing organizational units"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_ous.html
        checked: 2026-12-31
      - title: "Organizations: Service control policies"
        url: https://docs.aws.amazon.com/organizations/latest/userguide/orgs_manage_policies_scps.html
        checked: 2026-12-31
      - title: "Control Tower: What is AWS Control Tower?"
        url: https://docs.aws.amazon.com/controltower/latest/userguide/what-is-control-tower.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

id: iam-policy-types
title: Choosing a type of IAM policy
summary: >-
  Permissions can be written by AWS or by you, shared or embedded, and attached to an identity or to a resource. Each
  arrangement suits a different need.
objectives:
  CLF-C02: ["2.3.3"]
lesson: |
  A **policy** is a document that allows or denies actions on AWS resources. The **principle of least privilege** says
  to allow only what a task needs.

  An **identity-based policy** is attached to an IAM user, group or role, and says what that identity can do. It comes
  in three types.

  - An **AWS managed policy**, such as `ReadOnlyAccess`, is written and updated by AWS. It is the quickest start, but
    you cannot edit it, and it usually allows more than one team needs.
  - A **customer managed policy** is one that you write and can attach to many identities. One edit reaches them all,
    and IAM keeps up to five versions so that you can roll back. It is the usual way to reach least privilege.
  - An **inline policy** is embedded in a single identity. It cannot be attached to another, and is deleted with its
    owner.

  A **resource-based policy** is attached to a resource, and says who can use it. An Amazon S3 **bucket policy** is the
  best-known example. It names **principals**, such as accounts, users, roles or AWS services. Only some services
  support these policies.

  | Type | Who edits it | Where it applies |
  | --- | --- | --- |
  | AWS managed | AWS | Many identities |
  | Customer managed | You | Many identities |
  | Inline | You | One identity |
  | Resource-based | You | One resource |

  ### When policies meet

  Within one account, an allow in either an identity-based or a resource-based policy is generally enough. For direct
  access from one account to another, both are needed: the resource's owner must allow the caller, and the caller's
  account must allow the request. An **explicit deny** in any of them overrides every allow.

  Listing a bucket in an identity's policy does not make that policy resource-based. The type depends on where the
  policy is attached.
sources:
  - title: "IAM: Managed policies and inline policies"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_managed-vs-inline.html
    checked: 2026-12-31
  - title: "IAM: Choose between managed and inline policies"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies-choosing-managed-or-inline.html
    checked: 2026-12-31
  - title: "IAM: Identity-based and resource-based policies"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_identity-vs-resource.html
    checked: 2026-12-31
  - title: "IAM: Cross-account resource access"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies-cross-account-resource-access.html
    checked: 2026-12-31
questions:
  - id: view-everything-including-new-services
    title: Keeping read-only permissions current
    type: single
    difficulty: easy
    stem: >-
      A company wants its architects to have read-only access to all AWS services. The access must extend to new
      services as they are launched. Nobody at the company has time to write or revise permissions. Which type of policy
      meets these requirements?
    clues:
      - extend to new services as they are launched
      - Nobody at the company has time to write or revise permissions
    options:
      - id: aws
        text: An AWS managed policy
        correct: true
        why: >-
          AWS writes policies such as ReadOnlyAccess and adds permissions for new services, and the changes reach every
          attached identity.
      - id: customer
        text: A customer managed policy
        why: Even if it began as a copy of an AWS policy, the company would have to add each new service itself.
      - id: inline
        text: An inline IAM policy
        why: Someone would have to write it, and then revise it separately in every identity that holds a copy.
      - id: resource
        text: A resource-based policy
        why: Each one covers a single resource, and many AWS services do not support such policies at all.
    quick_answer: AWS maintains its managed policies, including adding permissions for new services.
    explanation: >-
      AWS managed policies are ready-made sets of permissions for common needs and job functions. The company only has
      to attach one. When AWS launches a service, it updates ReadOnlyAccess, and the architects can view the new service
      with no action from an administrator. The price of that convenience is control: customers cannot edit these
      policies, and they are not tailored to least privilege. They fit when the access that is wanted is broad and
      standard, and maintenance matters more than precision.
    trap: Reading "customer managed" as a policy that AWS manages for the customer.
    sources:
      - title: "IAM: Managed policies and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_managed-vs-inline.html
        checked: 2026-12-31
      - title: "IAM: Choose between managed and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies-choosing-managed-or-inline.html
        checked: 2026-12-31
      - title: "IAM: Identity-based and resource-based policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_identity-vs-resource.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: eight-roles-share-exact-permissions
    title: Applying least privilege to several IAM roles
    type: single
    difficulty: medium
    stem: >-
      Eight IAM roles need the same few actions on specific Amazon EC2 instances and Amazon DynamoDB tables, and nothing
      more. The security team wants to change these permissions in one place and to restore an earlier version after a
      mistake. Which type of policy meets these requirements?
    clues:
      - and nothing more
      - change these permissions in one place
      - restore an earlier version
    options:
      - id: inline
        text: An inline IAM policy
        why: Each role would hold a separate copy with no version history, so one change would take eight edits.
      - id: resource
        text: A resource-based policy
        why: >-
          It attaches to just one resource, so permissions for several tables and instances could not be kept in one
          place.
      - id: customer
        text: A customer managed policy
        correct: true
        why: >-
          The team writes exactly what is needed, attaches the one policy to all eight roles, and can return to a stored
          version.
      - id: aws
        text: An AWS managed policy
        why: Customers cannot edit these policies, so the team could not narrow one to its own instances and tables.
    quick_answer: A customer managed policy is custom, reusable and versioned.
    explanation: >-
      A customer managed policy is a standalone policy that the account owner writes. It can name the exact actions and
      resources that a job requires, which is what least privilege asks for. Because it exists separately from any
      identity, it can be attached to all eight roles, and an edit takes effect for all of them. IAM saves each edit as
      a new version and keeps up to five. An inline policy could be just as precise, but it offers neither reuse nor
      rollback.
    trap: Choosing a resource-based policy merely because the permissions mention specific resources.
    sources:
      - title: "IAM: Choose between managed and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies-choosing-managed-or-inline.html
        checked: 2026-12-31
      - title: "IAM: Managed policies and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_managed-vs-inline.html
        checked: 2026-12-31
      - title: "IAM: Identity-based and resource-based policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_identity-vs-resource.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: one-off-permissions-end-with-role
    title: Tying permissions to a single IAM role
    type: single
    difficulty: medium
    stem: >-
      A company is creating an IAM role for a data migration, with unusual permissions across several AWS services. It
      must be impossible to attach the role's permissions policy to another identity by mistake. The policy must also
      cease to exist when the role is deleted. Which type of policy should the company use?
    clues:
      - impossible to attach the role's permissions policy to another identity
      - cease to exist when the role is deleted
    options:
      - id: customer
        text: A customer managed policy
        why: >-
          As a standalone object, it outlives the role and remains available to attach to other users, groups and roles.
      - id: inline
        text: An inline IAM policy
        correct: true
        why: >-
          The policy is part of the role itself, so it cannot be attached elsewhere and is removed along with the role.
      - id: aws
        text: An AWS managed policy
        why: These policies exist independently of the company's roles, and are meant to be attached to many identities.
      - id: resource
        text: A resource-based policy
        why: It belongs to a bucket, queue or other resource, and stays there after a role that it names has gone.
    quick_answer: An inline policy belongs to one identity and is deleted with it.
    explanation: >-
      An inline policy is embedded in one user, group or role, and has no existence apart from that identity. It is not
      in the list of policies that an administrator can attach, so it cannot end up on the wrong role through a careless
      selection. Deleting the migration role deletes the policy too. AWS recommends managed policies in most cases,
      because they can be reused and changed centrally. Here reuse is the risk, and a strict one-to-one relationship is
      the reason that inline policies exist.
    trap: Following the general advice to prefer managed policies when reuse is exactly what must be prevented.
    sources:
      - title: "IAM: Choose between managed and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies-choosing-managed-or-inline.html
        checked: 2026-12-31
      - title: "IAM: Managed policies and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_managed-vs-inline.html
        checked: 2026-12-31
      - title: "IAM: Identity-based and resource-based policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_identity-vs-resource.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: archive-blocks-deletes-by-anyone
    title: Denying an action on an S3 bucket to every caller
    type: single
    difficulty: medium
    stem: >-
      A company keeps contracts in an Amazon S3 bucket. It wants a single policy that denies object deletion to every
      caller, including IAM roles that are created later. Administrators must not have to attach anything to those
      roles. Which type of policy meets these requirements?
    clues:
      - denies object deletion to every caller
      - must not have to attach anything to those roles
    options:
      - id: aws
        text: An AWS managed policy
        why: It affects only the identities that it is attached to, and cannot be edited to name this bucket.
      - id: inline
        text: An inline IAM policy
        why: A deny that is embedded in one identity leaves all of the other callers free of it.
      - id: customer
        text: A customer managed policy
        why: The company could write the deny here, but a new role would escape it until someone attached the policy.
      - id: resource
        text: A resource-based policy
        correct: true
        why: >-
          A bucket policy is evaluated for requests to the bucket whoever sends them, and its deny overrides a role's
          allow.
    quick_answer: A bucket policy, which is resource-based, applies to every caller that it names.
    explanation: >-
      Identity-based policies follow an identity, whether they are AWS managed, customer managed or inline. They say
      nothing about a caller that does not carry them. A resource-based policy sits on the resource instead, and states
      which principals it applies to, which can be all of them. AWS evaluates both kinds together, and an explicit deny
      wins over any allow. One statement in the bucket policy therefore covers today's roles and tomorrow's. When a rule
      is about one resource and all of its callers, put it on the resource.
    trap: Expecting a reusable policy to affect identities that it has never been attached to.
    sources:
      - title: "IAM: Identity-based and resource-based policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_identity-vs-resource.html
        checked: 2026-12-31
      - title: "IAM: Managed policies and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_managed-vs-inline.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: reports-read-from-second-account
    title: Allowing direct access to a bucket in another account
    type: multiple
    difficulty: hard
    stem: >-
      Account A owns an Amazon S3 bucket. An IAM user in Account B must read objects from the bucket directly, without
      assuming a role. The user has no permissions yet, and the bucket is private. Which policies together will grant
      this access? (Choose two.)
    clues:
      - Account A owns an Amazon S3 bucket
      - without assuming a role
      - has no permissions yet
    options:
      - id: customer-a
        text: A customer managed policy in Account A
        why: Policies of this type attach to Account A's own identities, and the user is not one of those.
      - id: resource-a
        text: A resource-based policy in Account A
        correct: true
        why: The bucket's owner has to allow the outside caller, and does so by naming it in the bucket policy.
      - id: customer-b
        text: A customer managed policy in Account B
        correct: true
        why: The user's own account must also allow the request, through an identity-based policy attached to the user.
      - id: resource-b
        text: A resource-based policy in Account B
        why: A bucket policy has to be on the bucket, and Account B does not own the bucket.
      - id: inline-a
        text: An inline IAM policy in Account A
        why: It would be embedded in a user, group or role of Account A, none of which is making the request.
    quick_answer: Access across accounts needs an allow on the resource and an allow on the caller.
    explanation: >-
      A request that crosses accounts needs the consent of both. Account A gives its consent in a resource-based policy,
      the bucket policy, which names Account B or its user as a principal. Account B gives its consent in an
      identity-based policy that lets the user read that bucket. A customer managed policy does this job, as an inline
      one on the user would. If either half is missing, the request fails. Within a single account, by contrast, one
      allow from either kind of policy is generally enough.
    trap: Assuming that the bucket owner's permission is sufficient, as it would be inside one account.
    sources:
      - title: "IAM: Identity-based and resource-based policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_identity-vs-resource.html
        checked: 2026-12-31
      - title: "IAM: Cross-account resource access"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies-cross-account-resource-access.html
        checked: 2026-12-31
      - title: "IAM: Managed policies and inline policies"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_managed-vs-inline.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

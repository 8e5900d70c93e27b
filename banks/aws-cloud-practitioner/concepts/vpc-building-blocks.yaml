id: vpc-building-blocks
title: The parts of a VPC
summary: >-
  A virtual private cloud is built from a few parts. Some place resources, some provide a path for traffic, and some
  filter it.
objectives:
  CLF-C02: ["3.5.1", "3.5.2"]
lesson: |
  A **virtual private cloud (VPC)** is your own isolated network in AWS, created with Amazon VPC.

  ### Places

  A **subnet** is a range of the VPC's IP addresses, and lies within one Availability Zone. Instances launch into
  subnets, so using two zones takes at least two subnets. Each subnet has a **route table**, which says where outgoing
  traffic goes.

  ### Paths

  An **internet gateway** connects the VPC to the internet. Resources with public IP addresses can make connections and
  receive them. A subnet with a route to the internet gateway is **public**, and one without is **private**.

  A **NAT gateway** (network address translation) lets instances in a private subnet start connections to the outside,
  for example to download updates. Nobody outside can start a connection to them. To reach the internet, it relies on
  the VPC's internet gateway.

  ### Filters

  | | Security group | Network ACL (access control list) |
  | --- | --- | --- |
  | Applies to | The instances that it is assigned to | Everything in a subnet |
  | Rules | Allow only | Allow and deny |
  | Evaluation | All rules together | In number order, until one matches |
  | Replies | Allowed automatically (**stateful**) | Need their own rule (**stateless**) |

  Security groups are the main control. Add network ACL rules to block particular addresses, or as a safeguard for a
  whole subnet. A filter never creates a path: allowing traffic achieves nothing if there is no gateway and route to
  carry it. A new security group allows all outbound traffic and no inbound traffic. The default network ACL allows
  everything.

  ### Checking the result

  **Amazon Inspector** examines these settings together and reports EC2 instances whose ports can be reached from
  outside the VPC. **VPC Flow Logs** record the traffic that actually occurred. Neither one blocks anything.
sources:
  - title: "VPC: Subnets"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/configure-subnets.html
    checked: 2026-12-31
  - title: "VPC: Internet gateways"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/VPC_Internet_Gateway.html
    checked: 2026-12-31
  - title: "VPC: NAT gateways"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/vpc-nat-gateway.html
    checked: 2026-12-31
  - title: "VPC: Infrastructure security"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/infrastructure-security.html
    checked: 2026-12-31
  - title: "Inspector: Finding types"
    url: https://docs.aws.amazon.com/inspector/latest/user/findings-types.html
    checked: 2026-12-31
  - title: "VPC: Security group rules"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/security-group-rules.html
    checked: 2026-12-31
  - title: "VPC: Default network ACL"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/default-network-acl.html
    checked: 2026-12-31
questions:
  - id: expanding-to-a-second-zone
    title: Extending a VPC into another Availability Zone
    type: single
    difficulty: easy
    stem: >-
      A company runs all of its Amazon EC2 instances in one Availability Zone, the only zone that its VPC has been set
      up to use. The company now wants to launch instances in a second Availability Zone in the same VPC. What must the
      company create first?
    clues:
      - launch instances in a second Availability Zone
    options:
      - id: nat
        text: A NAT gateway
        why: >-
          Instances can launch without one. It matters only if they later need outbound connections from a private
          subnet.
      - id: subnet
        text: A subnet
        correct: true
        why: >-
          Every instance launches into a subnet, and a subnet cannot span zones, so the second zone needs one of its
          own.
      - id: acl
        text: A network ACL
        why: A VPC already has a default network ACL, which is applied automatically to any subnet added later.
      - id: igw
        text: An internet gateway
        why: This gateway attaches to the VPC as a whole, and has no bearing on the zones in which instances can run.
    quick_answer: A subnet lies in exactly one Availability Zone, so each zone that is used needs its own.
    explanation: >-
      A subnet is a range of IP addresses within a VPC, and it is where resources such as EC2 instances are placed. Each
      subnet belongs to a single Availability Zone. Choosing a subnet for an instance is therefore how you choose its
      zone, and a VPC with subnets in only one zone can run instances only there. Gateways and filters influence where
      traffic can go once the instances exist, but none of them provides a location. This is why highly available
      designs always show at least two subnets, in different Availability Zones.
    trap: Believing that one subnet can stretch across several Availability Zones.
    sources:
      - title: "VPC: Subnets"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/configure-subnets.html
        checked: 2026-12-31
      - title: "VPC: Internet gateways"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/VPC_Internet_Gateway.html
        checked: 2026-12-31
      - title: "VPC: Infrastructure security"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/infrastructure-security.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: billing-servers-call-a-provider
    title: Reaching an outside service from a VPC
    type: single
    difficulty: easy
    stem: >-
      A company's billing servers run on Amazon EC2 instances that have only private IPv4 addresses. They must call a
      payment provider over the internet, but nobody outside may start a connection to them. The VPC already hosts a
      public website in another subnet. To which component should the billing subnet route this traffic?
    clues:
      - only private IPv4 addresses
      - nobody outside may start a connection
    options:
      - id: nat
        text: NAT gateway
        correct: true
        why: >-
          It sends the servers' requests out under its own address and returns the replies, while accepting no
          unsolicited inbound connections.
      - id: vgw
        text: Virtual private gateway
        why: This is the AWS end of a VPN to a company's own network, and the provider is on the public internet.
      - id: tgw
        text: Transit gateway
        why: >-
          A transit gateway links VPCs and on-premises networks to one another. By itself it gives private addresses
          no internet access.
      - id: igw
        text: Internet gateway
        why: An instance needs a public address to use this gateway directly, and the billing servers have none.
    quick_answer: A NAT gateway gives private instances outbound access without exposing them.
    explanation: >-
      Private IP addresses cannot be used on the internet. A NAT gateway solves this by network address translation:
      it puts its own address on the servers' requests and passes the responses back. Because it handles only
      connections that begin inside the VPC, the servers stay unreachable from outside. The traffic goes on from the
      NAT gateway through the internet gateway that the public website already uses. Routing the billing subnet
      straight to that internet gateway would not work, since its instances lack public addresses. Outbound-only
      access from a private subnet is the job of a NAT gateway.
    trap: Assuming that every subnet that needs the internet should route to the internet gateway.
    sources:
      - title: "VPC: NAT gateways"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/vpc-nat-gateway.html
        checked: 2026-12-31
      - title: "VPC: Internet gateways"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/VPC_Internet_Gateway.html
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: game-server-in-custom-vpc
    title: Connecting a server in a new VPC
    type: single
    difficulty: medium
    stem: >-
      A company launches a game server with a public IP address in a new custom VPC. The server must download updates
      and accept connections from players at home. The company has allowed the game's port in an inbound security
      group rule and left all other settings at their defaults. What else does the server need?
    clues:
      - a new custom VPC
      - accept connections from players at home
      - left all other settings at their defaults
    options:
      - id: nat
        text: A route to a NAT gateway
        why: Connections through it must begin inside the VPC, so players could never start one to the server.
      - id: sg
        text: An outbound security group rule
        why: A new security group already allows all outbound traffic, and replies to players pass automatically.
      - id: acl
        text: An outbound network ACL rule
        why: The default network ACL lets all traffic in and out, so another rule would change nothing.
      - id: igw
        text: A route to an internet gateway
        correct: true
        why: >-
          A custom VPC starts without this path, which carries traffic to and from public IP addresses whichever side
          opens the connection.
    quick_answer: A route to an internet gateway makes a subnet public, so connections can start from either side.
    explanation: >-
      An internet gateway is the connection between a VPC and the internet. A default VPC comes with one, but a custom
      VPC does not, and a public IP address is of no use without it. Once the gateway is attached and the subnet's
      route table points to it, the server can both fetch updates and receive players. The filters need no more work,
      because their defaults already allow outbound traffic. A NAT gateway is associated with downloading updates, but
      it serves only connections that instances start themselves. Ask who opens the connection. If outsiders do, the
      subnet needs a route to an internet gateway.
    trap: Choosing a NAT gateway at the mention of updates, when outsiders must also connect.
    sources:
      - title: "VPC: Internet gateways"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/VPC_Internet_Gateway.html
        checked: 2026-12-31
      - title: "VPC: NAT gateways"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/vpc-nat-gateway.html
        checked: 2026-12-31
      - title: "VPC: Security group rules"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/security-group-rules.html
        checked: 2026-12-31
      - title: "VPC: Default network ACL"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/default-network-acl.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: one-database-among-neighbors
    title: Restricting access to one instance
    type: single
    difficulty: medium
    stem: >-
      A company runs a database and several other Amazon EC2 instances in one subnet. The database must accept
      connections from one application server and no other source, including its neighbors in the subnet. Replies must
      be allowed automatically. Where should the company add the rule?
    clues:
      - including its neighbors in the subnet
      - Replies must be allowed automatically
    options:
      - id: igw
        text: On the VPC's internet gateway
        why: The gateway passes traffic between the VPC and the internet, and holds no filtering rules of its own.
      - id: sg
        text: In the database's security group
        correct: true
        why: >-
          It applies to the instance itself, admits only the sources that its rules allow, and is stateful, so replies
          need no rule.
      - id: acl
        text: In the subnet's network ACL
        why: >-
          A network ACL filters at the subnet's boundary, so it cannot separate neighbors. It is also stateless, and
          replies need their own rule.
      - id: nat
        text: On the VPC's NAT gateway
        why: >-
          A NAT gateway carries connections to outside destinations, and traffic between these instances never reaches
          it.
    quick_answer: A security group is a stateful filter for individual instances.
    explanation: >-
      A security group is a firewall for the instances that it is assigned to, so two instances in the same subnet can
      have different rules. It has allow rules only, and refuses whatever they do not cover. One rule that admits the
      application server therefore shuts out everyone else, with no need for a deny rule. Security groups are also
      stateful, which means that the response to permitted traffic passes automatically. A network ACL differs on both
      counts: it guards a whole subnet, and it is stateless. For access to a particular instance, start with its
      security group.
    trap: Thinking that shutting out other sources always takes a deny rule in a network ACL.
    sources:
      - title: "VPC: Infrastructure security"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/infrastructure-security.html
        checked: 2026-12-31
      - title: "VPC: Security group rules"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/security-group-rules.html
        checked: 2026-12-31
      - title: "VPC: Network ACLs"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/vpc-network-acls.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: abusive-range-and-open-ports
    title: Blocking an address range and checking for exposure
    type: multiple
    difficulty: hard
    stem: >-
      A company's web servers on Amazon EC2 accept traffic from anywhere. The company needs one rule that rejects an
      abusive range of IP addresses while other visitors keep their access. It also wants to know which instances have
      ports that are reachable from the internet, even if nobody has tried to connect. Which AWS services or features
      meet these requirements? (Choose two.)
    clues:
      - one rule that rejects an abusive range
      - even if nobody has tried to connect
    options:
      - id: sg
        text: Security groups
        why: They have allow rules only, so nothing can be subtracted from a rule that admits everyone.
      - id: acl
        text: Network ACLs
        correct: true
        why: >-
          A deny rule that is numbered ahead of the allow rule stops the range before it reaches any server in the
          subnet.
      - id: flow
        text: VPC Flow Logs
        why: Only traffic that actually occurs is recorded, so an open port that nobody has tried leaves no trace.
      - id: inspector
        text: Amazon Inspector
        correct: true
        why: >-
          Its network reachability findings come from analyzing the configuration, and show open paths whether or not
          they have been used.
      - id: routes
        text: Route tables
        why: A route table directs a subnet's outgoing traffic. It does not filter visitors or report on exposure.
    quick_answer: Network ACLs can deny an address range, and Amazon Inspector reports reachable ports.
    explanation: >-
      A network access control list (network ACL) filters traffic that enters or leaves a subnet. Its rules can allow
      or deny, and are evaluated from the lowest number upward until one matches. Security groups can only list what
      is permitted, so "everyone except these addresses" calls for a network ACL. The second requirement is about
      finding exposure in advance. Amazon Inspector evaluates security groups, network ACLs, route tables and gateways
      together, and raises a finding when they leave a path open to an instance. Flow logs answer a different
      question, namely what traffic has been seen.
    trap: Supposing that a security group can contain a deny rule, or that traffic records reveal unused openings.
    sources:
      - title: "VPC: Infrastructure security"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/infrastructure-security.html
        checked: 2026-12-31
      - title: "Inspector: Finding types"
        url: https://docs.aws.amazon.com/inspector/latest/user/findings-types.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

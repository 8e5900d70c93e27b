id: connecting-networks-to-aws
title: Connecting networks and people to AWS
summary: >-
  Offices, remote workers and other VPCs can all reach a VPC privately. What is being connected, and over which path,
  decides the service.
objectives:
  CLF-C02: ["3.5.4"]
lesson: |
  First ask what is at the other end: a whole site, one person, many networks or a single service.

  ### A site

  **AWS Site-to-Site VPN** joins an office or data center to AWS. A **virtual private network (VPN)** is an encrypted
  tunnel, in this case an IPsec tunnel from a device at your site. It reuses your internet connection, so there is no
  circuit to order, but its performance varies with the internet.

  **AWS Direct Connect** is a dedicated network connection that bypasses the internet. Performance is more consistent,
  and moving large volumes can cost less. It may need a new circuit from a telecommunications provider. Private does not
  mean encrypted: Direct Connect does not encrypt traffic by default, though you can run a VPN over it.

  ### A person

  **AWS Client VPN** connects individual users from anywhere. Each runs VPN software on a computer and authenticates.

  ### Many networks

  **AWS Transit Gateway** is a hub. Each VPC, VPN or Direct Connect link attaches once, and the hub routes among them.
  The alternative, **VPC peering**, joins VPCs in pairs and becomes hard to manage as they multiply.

  ### A single service

  **AWS PrivateLink** makes one service available inside a VPC through a private **endpoint**. The networks are not
  joined. Only the consumer can start connections, and the two sides may use overlapping IP addresses.

  | Connects | Service | Path |
  | --- | --- | --- |
  | A site | Site-to-Site VPN | The internet, encrypted |
  | A site | Direct Connect | A dedicated line |
  | A user | Client VPN | The internet, encrypted |
  | Many networks | Transit Gateway | A central hub |
  | A VPC to a service | PrivateLink | The AWS network |
sources:
  - title: "Overview of AWS: Networking and content delivery"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
    checked: 2026-12-31
  - title: "VPC connectivity options: Network-to-Amazon VPC"
    url: "https://docs.aws.amazon.com/\
      whitepapers/latest/aws-vpc-connectivity-options/\
      network-to-amazon-vpc-connectivity-options.html"
    checked: 2026-12-31
  - title: "Client VPN: What is AWS Client VPN?"
    url: https://docs.aws.amazon.com/vpn/latest/clientvpn-admin/what-is.html
    checked: 2026-12-31
  - title: "Multi-VPC network infrastructure: AWS PrivateLink"
    url: "https://docs.aws.amazon.com/\
      whitepapers/latest/building-scalable-secure-multi-vpc-network-infrastructure/\
      aws-privatelink.html"
    checked: 2026-12-31
  - title: "Direct Connect: Encryption"
    url: https://docs.aws.amazon.com/directconnect/latest/UserGuide/encryption-in-transit.html
    checked: 2026-12-31
questions:
  - id: warehouse-link-by-friday
    title: Linking a warehouse network to a VPC quickly
    type: single
    difficulty: medium
    stem: >-
      A company must connect a warehouse network to a VPC within 3 days. The warehouse has an internet connection and a
      router that supports IPsec. Its barcode scanners cannot run additional software. Traffic must be encrypted, and
      some variation in latency is acceptable. Which AWS service meets these requirements?
    clues:
      - within 3 days
      - cannot run additional software
      - Traffic must be encrypted
    options:
      - id: dx
        text: AWS Direct Connect
        why: A new physical circuit would have to be arranged first, and it would not encrypt the traffic by default.
      - id: client
        text: AWS Client VPN
        why: Each connecting device runs a VPN client, which is something that these scanners are unable to do.
      - id: s2s
        text: AWS Site-to-Site VPN
        correct: true
        why: >-
          The existing router can build encrypted tunnels over the existing internet connection, and every device behind
          it benefits.
      - id: privatelink
        text: AWS PrivateLink
        why: >-
          Its endpoints live inside a VPC. The warehouse would still need a connection to AWS before it could use one.
    quick_answer: Site-to-Site VPN encrypts a whole site's traffic over the internet connection that it already has.
    explanation: >-
      AWS Site-to-Site VPN creates IPsec tunnels between a device on the customer's network and AWS. The router does the
      encrypting, so the scanners and other devices send their traffic as usual. Nothing has to be ordered or installed
      by a carrier, which makes a deadline of days realistic. The drawback is that latency depends on conditions on the
      internet, and the company has accepted that. Direct Connect would be steadier, but it involves provisioning a
      circuit. For a whole site that needs an encrypted link soon, choose Site-to-Site VPN.
    trap: Choosing the dedicated line when the scenario values speed of setup over steady performance.
    sources:
      - title: "VPC connectivity options: Network-to-Amazon VPC"
        url: "https://docs.aws.amazon.com/\
          whitepapers/latest/aws-vpc-connectivity-options/\
          network-to-amazon-vpc-connectivity-options.html"
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
      - title: "Direct Connect: Encryption"
        url: https://docs.aws.amazon.com/directconnect/latest/UserGuide/encryption-in-transit.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: studio-needs-steady-throughput
    title: Getting consistent network performance to AWS
    type: single
    difficulty: easy
    stem: >-
      A film studio transfers large video files between its data center and one VPC every day. Congestion on the public
      internet makes the transfer times unpredictable. The studio wants consistent performance on a path that avoids the
      internet, and it can wait several weeks for installation. Which AWS service should the studio use?
    clues:
      - consistent performance
      - avoids the internet
    options:
      - id: dx
        text: AWS Direct Connect
        correct: true
        why: >-
          It provides a dedicated connection from the data center to AWS, so the transfers no longer compete with
          internet traffic.
      - id: s2s
        text: AWS Site-to-Site VPN
        why: Encrypting the files in a tunnel would leave them crossing the same congested internet as before.
      - id: tgw
        text: AWS Transit Gateway
        why: A hub routes among connections that already reach AWS. It supplies no line from the data center.
      - id: privatelink
        text: AWS PrivateLink
        why: >-
          This gives private access to a service from a VPC, and does not provide the physical path from the studio's
          building.
    quick_answer: Direct Connect is a dedicated connection that bypasses the internet.
    explanation: >-
      AWS Direct Connect links a customer's network to AWS through a dedicated connection at a Direct Connect location.
      Traffic on it does not cross the public internet, so bandwidth and latency are more consistent, and heavy use can
      cost less. Setting it up may involve a telecommunications provider and a new circuit, which is why the studio's
      willingness to wait matters. A VPN is often described as private too, but its privacy comes from encryption and
      not from a separate path. When a scenario complains about internet performance between a data center and AWS, look
      for Direct Connect.
    trap: Assuming that a VPN avoids the internet because it is called private.
    sources:
      - title: "VPC connectivity options: Network-to-Amazon VPC"
        url: "https://docs.aws.amazon.com/\
          whitepapers/latest/aws-vpc-connectivity-options/\
          network-to-amazon-vpc-connectivity-options.html"
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: auditors-working-from-hotels
    title: Giving traveling employees access to a VPC
    type: single
    difficulty: easy
    stem: >-
      A company's 200 consultants work on laptops from homes, hotels, and customers' offices. They need encrypted access
      to internal applications in the private subnets of a VPC, and each consultant must authenticate individually.
      Which AWS service meets these requirements?
    clues:
      - from homes, hotels, and customers' offices
      - authenticate individually
    options:
      - id: s2s
        text: AWS Site-to-Site VPN
        why: Its tunnels end at a gateway device on a fixed network, which the company cannot install in every hotel.
      - id: privatelink
        text: AWS PrivateLink
        why: A laptop on a hotel network has no route to a private endpoint, and PrivateLink does not sign users in.
      - id: dx
        text: AWS Direct Connect
        why: A dedicated line serves one physical location, and cannot follow people as they travel from place to place.
      - id: client
        text: AWS Client VPN
        correct: true
        why: >-
          Each user runs VPN software, authenticates, and gets an encrypted connection to the VPC from wherever there is
          internet access.
    quick_answer: Client VPN connects individual users to a VPC from any location.
    explanation: >-
      AWS Client VPN is a managed remote access service. A user starts an OpenVPN-based client on a laptop and proves
      their identity through Active Directory, a federated identity provider or a certificate. The laptop then has an
      encrypted connection to the networks that the user is authorized to reach. The service scales with the number of
      people connected. The two AWS VPN services differ in what sits at the far end. Site-to-Site VPN connects a network
      through its router, while Client VPN connects a person through software, so people on the move need the second.
    trap: Treating the two AWS VPN services as the same thing.
    sources:
      - title: "Client VPN: What is AWS Client VPN?"
        url: https://docs.aws.amazon.com/vpn/latest/clientvpn-admin/what-is.html
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: vendor-api-for-customer-vpcs
    title: Offering one application to customers' VPCs
    type: single
    difficulty: hard
    stem: >-
      A software vendor hosts an API in its VPC. Hundreds of customers want to call the API from their own VPCs without
      using the internet. Many of the VPCs have overlapping IP address ranges, and neither side wants to expose anything
      else on its network. Which solution meets these requirements?
    clues:
      - overlapping IP address ranges
      - neither side wants to expose anything else
    options:
      - id: tgw
        text: AWS Transit Gateway
        why: >-
          A hub joins whole networks by routing between their addresses, and overlapping ranges make those routes
          ambiguous.
      - id: privatelink
        text: AWS PrivateLink
        correct: true
        why: >-
          Each customer gets an endpoint in its own VPC that leads to this one service, and the address ranges are free
          to overlap.
      - id: peering
        text: VPC peering
        why: >-
          Peering creates general IP connectivity between two VPCs, which calls for distinct ranges and opens more than
          one API.
      - id: s2s
        text: AWS Site-to-Site VPN
        why: >-
          Tunnels connect one network to another, typically across the internet, where the vendor wants to share only a
          service.
    quick_answer: PrivateLink shares a single service privately, without joining the networks.
    explanation: >-
      AWS PrivateLink connects a consumer to a service instead of connecting two networks. The vendor publishes its API
      as an endpoint service. Each customer creates an interface endpoint, which takes a private IP address from the
      customer's own subnet, so it does not matter what addresses anyone else uses. Connections can be started only by
      the customer and only to that service. The large number of VPCs may suggest Transit Gateway, but a hub is for
      networks that should be able to route to one another. To share one application across organizations, choose
      PrivateLink.
    trap: Choosing a network hub whenever a scenario involves many VPCs.
    sources:
      - title: "Multi-VPC network infrastructure: AWS PrivateLink"
        url: "https://docs.aws.amazon.com/\
          whitepapers/latest/building-scalable-secure-multi-vpc-network-infrastructure/\
          aws-privatelink.html"
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: branches-and-forty-vpcs
    title: Interconnecting many VPCs and branch offices
    type: multiple
    difficulty: medium
    stem: >-
      A company has 40 VPCs in one Region and six branch offices. All of these networks must be able to reach one
      another, with routing managed in one place. Each office's router must connect over the office's existing internet
      service, with encryption. Which solutions should the company combine? (Choose two.)
    clues:
      - routing managed in one place
      - existing internet service
    options:
      - id: dx
        text: AWS Direct Connect
        why: >-
          The offices would need dedicated circuits, whereas the company has decided to use the internet service that
          they have.
      - id: peering
        text: VPC peering
        why: Connections are made in pairs, so 40 VPCs would need hundreds of them, with no central place for routing.
      - id: tgw
        text: AWS Transit Gateway
        correct: true
        why: Every VPC and office attaches once to this hub, which controls how traffic is routed among all of them.
      - id: client
        text: AWS Client VPN
        why: >-
          It admits individual users through software on their computers, and does not link an office's router to AWS.
      - id: s2s
        text: AWS Site-to-Site VPN
        correct: true
        why: >-
          It builds encrypted tunnels from each office's router across the internet, and the tunnels can end at a
          transit gateway.
    quick_answer: Attach the VPCs to a transit gateway, and connect each office to it with Site-to-Site VPN.
    explanation: >-
      The scenario has two separate needs: a way into AWS for each office, and a way to interconnect everything. AWS
      Site-to-Site VPN meets the first by carrying encrypted traffic over ordinary internet connections. AWS Transit
      Gateway meets the second. It acts as a hub with the VPCs and VPN connections as spokes, so a new network needs one
      attachment instead of a link to every other network. Transit Gateway does not compete with a VPN or with Direct
      Connect. They bring a site's traffic to AWS, and the hub distributes it.
    trap: Regarding Transit Gateway as a replacement for the connection from an office.
    sources:
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
      - title: "VPC connectivity options: Network-to-Amazon VPC"
        url: "https://docs.aws.amazon.com/\
          whitepapers/latest/aws-vpc-connectivity-options/\
          network-to-amazon-vpc-connectivity-options.html"
        checked: 2026-12-31
      - title: "Multi-VPC network infrastructure: AWS PrivateLink"
        url: "https://docs.aws.amazon.com/\
          whitepapers/latest/building-scalable-secure-multi-vpc-network-infrastructure/\
          aws-privatelink.html"
        checked: 2026-12-31
      - title: "Amazon VPC: What is AWS Transit Gateway?"
        url: https://docs.aws.amazon.com/vpc/latest/tgw/what-is-transit-gateway.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }

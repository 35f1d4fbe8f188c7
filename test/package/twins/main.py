from cdk8s import ApiObject, App, Chart, Duration, JsonPatch, Size
from cdk8s_cloud_database import (
    AwsOptions, Cloud, Credentials, Database, DatabaseClaim, DatabasePlatform, DatabaseSize, Engine, Network, Offering, Peer,
    RemovalPolicy, ack_rds,
)

app = App()
chart = Chart(app, "shop", namespace="shop")
aws = Cloud.aws(environment="prod", region="us-east-1")
gcp = Cloud.gcp(environment="prod", region="us-central1", project="shop-prod")

orders = Database(
    chart, "orders",
    cloud=aws,
    engine=Engine.postgres("16"),
    network=Network(chart, "shared", cloud=aws),
    size=DatabaseSize.MEDIUM,
    storage=Size.gibibytes(100),
    backup_retention=Duration.days(14),
    tags={"team": "shop"},
    aws=AwsOptions(allow_from=[Peer.cidr("10.0.0.0/16")]),
)
ApiObject.of(orders).add_json_patch(JsonPatch.add("/spec/caCertificateIdentifier", "rds-ca-ecc384-g1"))

web = ApiObject(chart, "web", api_version="v1", kind="Pod")
web.add_json_patch(JsonPatch.add("/spec", {"containers": [{"image": "shop", "name": "web"}]}))
orders.bind_to(web, prefix="ORDERS_")

Database(
    chart, "stock",
    cloud=gcp,
    engine=Engine.mysql("8.4"),
    network=Network.from_gcp(name="default"),
    credentials=Credentials.from_secret("stock-password"),
    removal_policy=RemovalPolicy.DESTROY,
)

DatabasePlatform(chart, "platform", group="platform.example.com", offerings=[Offering(cloud=aws)])
DatabaseClaim(chart, "reviews", group="platform.example.com", engine=Engine.postgres("16"))

ack_rds.DbSubnetGroup(chart, "raw", spec=ack_rds.DbSubnetGroupSpec(name="raw", description="A generated class"))

app.synth()

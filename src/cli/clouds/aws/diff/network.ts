import { fieldsNamed, isOfService, valuesNamed } from './services';
import { fieldRule } from '../../../diff/field-rule';
import { downtime } from '../../../diff/finding';
import { DiffRule } from '../../../diff/rule';
import { without } from '../../../diff/words';
import { typeOf } from '../../../input/objects';
import { DELETION_POLICY } from '../../../../clouds/aws/ack/common';
import { annotation, textAt } from '../../../../util/paths';

const ADOPTION_FIELDS = annotation('services.k8s.aws/adoption-fields');
const ROUTES = 'routes routeTableRefs';
const DNS = 'enableDNSSupport enableDNSHostnames enableDnsSupport enableDnsHostnames';
const LAUNCH = `mapPublicIPOnLaunch mapPublicIpOnLaunch assignIPv6AddressOnCreation enableDNS64 hostnameType
  enableResourceNameDNSARecord enableResourceNameDNSAAAARecord`;

/** The rules on a VPC's parts, and on what every object of ACK has. */
export const networkRule: DiffRule = {
  removed: ({ manifest, info, owner }, { after }) =>
    info &&
    isOfService(manifest, 'ec2') &&
    manifest.kind === 'Route' &&
    (after.of(owner).length > 0 || !owner?.startsWith('network/'))
      ? [
          downtime(
            'removed',
            `the route to ${valuesNamed(manifest, 'destinationCidrBlock')} is dropped: clients there may be cut off`,
          ),
        ]
      : undefined,

  fields({ before, after }, { info }) {
    if (typeOf(after) === 'services.k8s.aws/FieldExport') {
      return [
        fieldRule(
          'danger',
          'connection',
          ['spec'],
          'the Secret gets another address or none, so its readers may connect to another database',
        ),
      ];
    }
    if (!info || !isOfService(after)) {
      return [];
    }
    const ofAck = [
      fieldRule('note', 'removal-policy', [annotation(DELETION_POLICY)], 'it takes effect only when the object is deleted'),
      textAt(before, ADOPTION_FIELDS) && textAt(after, ADOPTION_FIELDS)
        ? fieldRule(
            'danger',
            'adoption',
            [ADOPTION_FIELDS],
            `ACK keeps its current ${info.noun} for now, and adopts the other one if the object is ever recreated`,
          )
        : fieldRule('note', 'adoption', [ADOPTION_FIELDS], 'it takes effect only when the object is created'),
    ];
    if (!isOfService(after, 'ec2')) {
      return ofAck;
    }
    return [
      ...ofAck,
      without(valuesNamed(before, ROUTES), valuesNamed(after, ROUTES)).length > 0
        ? fieldRule('downtime', 'routes', fieldsNamed(ROUTES), 'clients that used the old route may be cut off')
        : fieldRule('note', 'routes', fieldsNamed(ROUTES), 'the old routes stay'),
      fieldRule(
        'downtime',
        'routes',
        fieldsNamed('gatewayIdRef gatewayId vpcPeeringConnectionIdRef vpcPeeringConnectionId'),
        'traffic takes another route, and clients may be cut off',
      ),
      fieldRule(
        'danger',
        'network',
        fieldsNamed('vpcRef vpc vpcId securityGroupId'),
        'the resource would have to move to another VPC or group, which is refused or cuts its clients off',
      ),
      fieldRule(
        valuesNamed(after, DNS).includes(false) ? 'downtime' : 'note',
        'dns',
        fieldsNamed(DNS),
        "it decides whether clients can resolve the database's name",
      ),
      fieldRule(
        'note',
        'settings',
        fieldsNamed(`${LAUNCH} acceptRequest autoAccept description`),
        'no running database is affected',
      ),
    ];
  },
};

#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view bacula = R"grok(
# A full stop in these messages stands for any character.
BACULA_CAPACITY %{INT}{1,3}(?:,%{INT}{3})*
BACULA_DEVICE %{USER}
BACULA_DEVICEPATH %{UNIXPATH}
BACULA_JOB %{USER}
BACULA_VERSION %{USER}
BACULA_VOLUME %{USER}
BACULA_HOST/legacy [-\dA-Za-z]+
BACULA_HOST/v1 %{HOSTNAME}
BACULA_TIMESTAMP/legacy %{MONTHDAY}-%{MONTH} %{HOUR}:%{MINUTE}
BACULA_TIMESTAMP/v1 %{MONTHDAY}-%{MONTH}(?:-%{YEAR})? %{HOUR}:%{MINUTE}

_VOLUME_NAME %{BACULA_VOLUME:volume|bacula.volume.name}
_VOLUME "%{_VOLUME_NAME}"
_DEVICE "%{BACULA_DEVICE:device|bacula.volume.device}"
_DEVICE_PATH \(%{BACULA_DEVICEPATH:|bacula.volume.path}\)
_JOB %{BACULA_JOB:job|bacula.job.name}
_BACKED_UP %{BACULA_HOST:client|bacula.client.name}
_CAUSE ERR=%{GREEDYDATA:berror|error.message}
_WHEN/legacy at %{MONTHDAY}-%{MONTH}-%{YEAR} %{HOUR}:%{MINUTE}.
_WHEN/v1 at %{BACULA_TIMESTAMP:bacula.timestamp}.
_FATAL/legacy Fatal error:
_FATAL/v1 Fatal [Ee]rror:

# Volumes
_OVER_CAPACITY User defined maximum volume capacity %{BACULA_CAPACITY:|bacula.volume.max_capacity} exceeded
  on device %{_DEVICE} %{_DEVICE_PATH}
BACULA_LOG_MAX_CAPACITY/legacy %{_OVER_CAPACITY}
BACULA_LOG_MAX_CAPACITY/v1 %{_OVER_CAPACITY}.?
BACULA_LOG_END_VOLUME End of medium on Volume %{_VOLUME} Bytes=%{BACULA_CAPACITY:|bacula.volume.bytes}
  Blocks=%{BACULA_CAPACITY:|bacula.volume.blocks} %{_WHEN}
BACULA_LOG_NEW_VOLUME Created new Volume %{_VOLUME} in catalog.
BACULA_LOG_NEW_LABEL/legacy Labeled new Volume %{_VOLUME} on device %{_DEVICE} %{_DEVICE_PATH}.
BACULA_LOG_NEW_LABEL/v1 Labeled new Volume %{_VOLUME} on (?:file )?device %{_DEVICE} %{_DEVICE_PATH}.
BACULA_LOG_WROTE_LABEL Wrote label to prelabeled Volume %{_VOLUME}
  on device "%{BACULA_DEVICE:|bacula.volume.device}" %{_DEVICE_PATH}
BACULA_LOG_NEW_MOUNT New volume %{_VOLUME} mounted on device %{_DEVICE} %{_DEVICE_PATH} %{_WHEN}
BACULA_LOG_USEDEVICE Using Device %{_DEVICE}
_REUSED previously written, moving to end of data.
BACULA_LOG_VOLUME_PREVWRITTEN/legacy Volume %{_VOLUME} %{_REUSED}
BACULA_LOG_VOLUME_PREVWRITTEN/v1 Volume "?%{_VOLUME_NAME}"? %{_REUSED}
BACULA_LOG_READYAPPEND Ready to append to end of Volume %{_VOLUME} size=%{INT:|bacula.volume.size:long}

# Files
BACULA_LOG_NOOPEN \s*Cannot open %{DATA}: %{_CAUSE}
BACULA_LOG_NOOPENDIR/legacy \s*Could not open directory %{DATA}: %{_CAUSE}
BACULA_LOG_NOOPENDIR/v1 \s*Could not open directory "?%{DATA:file.path}"?: %{_CAUSE}
BACULA_LOG_NOSTAT \s*Could not stat %{DATA:|file.path}: %{_CAUSE}
_OTHER_FILESYSTEM %{UNIXPATH} is a different filesystem. Will not descend from %{UNIXPATH} into it.
BACULA_LOG_DIFF_FS/legacy \s+%{_OTHER_FILESYSTEM}
BACULA_LOG_DIFF_FS/v1 \s*%{_OTHER_FILESYSTEM}

# Pruning
_PURGED All records pruned from Volume %{_VOLUME}; marking it "Purged"
_PRUNED %{INT} Jobs* for client %{_BACKED_UP} from catalog.
BACULA_LOG_ALL_RECORDS_PRUNED/legacy %{_PURGED}
BACULA_LOG_ALL_RECORDS_PRUNED/v1 .*?%{_PURGED}
BACULA_LOG_NOJOBS There are no more Jobs associated with Volume %{_VOLUME}. Marking it purged.
BACULA_LOG_BEGIN_PRUNE_JOBS Begin pruning Jobs older than %{INT} month %{INT} days .
BACULA_LOG_BEGIN_PRUNE_FILES Begin pruning Files.
BACULA_LOG_PRUNED_JOBS Pruned %{_PRUNED}
BACULA_LOG_PRUNED_FILES Pruned Files from %{_PRUNED}
BACULA_LOG_NOPRUNE_JOBS No Jobs found to prune.
BACULA_LOG_NOPRUNE_FILES No Files found to prune.
BACULA_LOG_ENDPRUNE End auto prune.

# Jobs
BACULA_LOG_JOB (?:Error: )?Bacula %{BACULA_HOST} %{BACULA_VERSION} \(%{BACULA_VERSION}\):
BACULA_LOG_STARTJOB Start Backup JobId %{INT}, Job=%{_JOB}
BACULA_LOG_STARTRESTORE Start Restore Job %{_JOB}
BACULA_LOG_JOBEND Job write elapsed time = %{DATA:elapsed|bacula.job.elapsed_time},
  Transfer rate = %{NUMBER} [GKM]? Bytes/second
BACULA_LOG_CANCELLING Cancelling duplicate JobId=%{INT:|bacula.job.other_id}.
BACULA_LOG_MARKCANCEL JobId %{INT:|bacula.job.id}, Job %{_JOB} marked to be canceled.
BACULA_LOG_CLIENT_RBJ shell command: run ClientRunBeforeJob
  "%{GREEDYDATA:runjob|bacula.job.client_run_before_command}"
BACULA_LOG_VSS (?:Generate )?VSS (?:Writer)?
BACULA_LOG_NOPRIOR No prior Full backup Job record found.
BACULA_LOG_NOSUIT No prior or suitable Full backup found in catalog. Doing FULL backup.
BACULA_LOG_MAXSTART %{_FATAL} Job canceled because max start delay time exceeded.
BACULA_LOG_DUPLICATE %{_FATAL} JobId %{INT:duplicate|bacula.job.other_id} already running.
  Duplicate job not allowed.
BACULA_LOG_NOJOBSTAT %{_FATAL} No Job status returned from FD.

# Daemons
_DAEMON_ADDRESS/legacy %{HOSTNAME}:%{POSINT}
_DAEMON_ADDRESS/v1 %{IPORHOST:client.address}:%{POSINT:client.port:int}
_UNREACHABLE connect to (?:Storage daemon|Client: %{_BACKED_UP}) on %{_DAEMON_ADDRESS}. %{_CAUSE}
_FILE_DAEMON/legacy %{DATA}
_FILE_DAEMON/v1 "?%{IPORHOST:client.address}(?::%{POSINT:client.port:int})?"?
BACULA_LOG_FATAL_CONN %{_FATAL} bsock.c:133 Unable to %{_UNREACHABLE}
BACULA_LOG_NO_CONNECT Warning: bsock.c:127 Could not %{_UNREACHABLE}
BACULA_LOG_NO_AUTH Fatal error: Unable to authenticate with File daemon at %{_FILE_DAEMON}. Possible causes:

_BACULA_LINE %{BACULA_TIMESTAMP:bts|timestamp} %{BACULA_HOST:hostname|host.hostname}
  +(?: JobId %{INT:jobid|bacula.job.id})?:? (?:%{BACULA_LOG_MAX_CAPACITY}
  +|%{BACULA_LOG_END_VOLUME}|%{BACULA_LOG_NEW_VOLUME}|%{BACULA_LOG_NEW_LABEL}|%{BACULA_LOG_WROTE_LABEL}
  +|%{BACULA_LOG_NEW_MOUNT}|%{BACULA_LOG_NOOPEN}|%{BACULA_LOG_NOOPENDIR}|%{BACULA_LOG_NOSTAT}
  +|%{BACULA_LOG_NOJOBS}|%{BACULA_LOG_ALL_RECORDS_PRUNED}|%{BACULA_LOG_BEGIN_PRUNE_JOBS}
  +|%{BACULA_LOG_BEGIN_PRUNE_FILES}|%{BACULA_LOG_PRUNED_JOBS}|%{BACULA_LOG_PRUNED_FILES}
  +|%{BACULA_LOG_ENDPRUNE}|%{BACULA_LOG_STARTJOB}|%{BACULA_LOG_STARTRESTORE}|%{BACULA_LOG_USEDEVICE}
  +|%{BACULA_LOG_DIFF_FS}|%{BACULA_LOG_JOBEND}|%{BACULA_LOG_NOPRUNE_JOBS}|%{BACULA_LOG_NOPRUNE_FILES}
  +|%{BACULA_LOG_VOLUME_PREVWRITTEN}|%{BACULA_LOG_READYAPPEND}|%{BACULA_LOG_CANCELLING}
  +|%{BACULA_LOG_MARKCANCEL}|%{BACULA_LOG_CLIENT_RBJ}|%{BACULA_LOG_VSS}|%{BACULA_LOG_MAXSTART}
  +|%{BACULA_LOG_DUPLICATE}|%{BACULA_LOG_NOJOBSTAT}|%{BACULA_LOG_FATAL_CONN}|%{BACULA_LOG_NO_CONNECT}
  +|%{BACULA_LOG_NO_AUTH}|%{BACULA_LOG_NOSUIT}|%{BACULA_LOG_JOB}|%{BACULA_LOG_NOPRIOR})
BACULA_LOGLINE/legacy %{_BACULA_LINE}
BACULA_LOG/v1 %{_BACULA_LINE}
BACULA_LOGLINE/v1 %{BACULA_LOG}
)grok";

}  // namespace sluice::grok::standard

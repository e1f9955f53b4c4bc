import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { test } from 'node:test'

import { Client } from '@elastic/elasticsearch'

async function connect (context, options) {
  const server = spawn(process.env.SLUICE, ['serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] })
  context.after(() => server.kill())
  const [node] = await once(createInterface(server.stdout), 'line')
  const client = new Client({ node, ...options })
  context.after(() => client.close())
  return client
}

const failsWith = (status, type) => error => error.statusCode === status && error.body.error?.type === type

const id = 'web logs/é'
const processors = [
  { grok: { field: 'message', patterns: ['%{WORD:method} %{INT:status:int}'] } },
  { remove: { field: 'message' } }
]
const docs = [{ _source: { message: 'GET 200' } }, { _source: { message: '?' } }]

for (const compression of [false, true]) {
  test(`put, get, simulate and delete (compression: ${compression})`, { timeout: 60000 }, async context => {
    const client = await connect(context, { compression })
    const { ingest } = client
    assert.equal(await client.ping(), true)
    assert.equal((await client.info()).name, 'sluice')

    assert.deepEqual(await ingest.putPipeline({ id, version: 1, processors }), { acknowledged: true })
    await ingest.putPipeline({ id, if_version: 1, processors })
    await assert.rejects(ingest.putPipeline({ id, if_version: 1, processors }), failsWith(400, 'illegal_argument_exception'))
    await assert.rejects(ingest.putPipeline({ id, processors: [{ grok: {} }] }), failsWith(400, 'parse_exception'))
    const stored = (await ingest.getPipeline({ id: 'web*' }))[id]
    assert.equal(stored.version, 2)
    assert.deepEqual(stored.processors, processors)

    const [good, bad] = (await ingest.simulate({ id, docs })).docs
    assert.deepEqual(good.doc._source, { method: 'GET', status: 200 })
    assert.match(bad.error.reason, /Grok expressions do not match/)
    assert.deepEqual(
      await ingest.simulate({ pipeline: { processors }, docs, verbose: true, filter_path: 'docs.*.status' }),
      { docs: [{ processor_results: [{ status: 'success' }, { status: 'success' }] }, { processor_results: [{ status: 'error' }] }] })

    assert.ok((await ingest.processorGrok()).patterns.WORD)
    assert.deepEqual(Object.keys((await client.nodes.stats({ metric: 'ingest' })).nodes.sluice.ingest.pipelines), [id])

    assert.deepEqual(await ingest.deletePipeline({ id }), { acknowledged: true })
    await assert.rejects(ingest.getPipeline({ id }), failsWith(404, undefined))
    await assert.rejects(ingest.deletePipeline({ id }), failsWith(404, 'resource_not_found_exception'))
  })
}

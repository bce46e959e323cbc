SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.audit (
    id character varying NOT NULL,
    at double precision NOT NULL,
    event character varying NOT NULL,
    person character varying NOT NULL,
    detail json NOT NULL,
    gate_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    channel character varying NOT NULL,
    task_id character varying NOT NULL,
    action_hash character varying NOT NULL,
    link character varying NOT NULL
);

CREATE TABLE public.audit_action (
    id character varying NOT NULL,
    parts json NOT NULL
);

CREATE TABLE public.gate (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    turn_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    task_id character varying NOT NULL,
    fingerprint character varying NOT NULL,
    kind character varying NOT NULL,
    parts json NOT NULL,
    state character varying NOT NULL,
    opened_at double precision NOT NULL,
    check_at double precision NOT NULL,
    reminded boolean NOT NULL,
    votes json NOT NULL,
    verdict character varying,
    decided_by json NOT NULL,
    words json NOT NULL,
    files json NOT NULL,
    remark json NOT NULL
);

CREATE TABLE public.login (
    id character varying NOT NULL,
    sealed character varying NOT NULL,
    refreshing_until double precision NOT NULL
);

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.signal (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    kind character varying NOT NULL,
    author character varying NOT NULL,
    target character varying NOT NULL,
    detail json NOT NULL,
    received_at double precision NOT NULL
);

CREATE TABLE public.spend (
    id bigint NOT NULL,
    at double precision NOT NULL,
    entry json NOT NULL
);

CREATE TABLE public.thread (
    id character varying NOT NULL,
    channel character varying NOT NULL,
    ts character varying NOT NULL,
    participants json NOT NULL,
    epoch integer NOT NULL,
    wake_at double precision,
    trusted_until double precision,
    agent character varying,
    context_id character varying,
    muted boolean NOT NULL,
    seen_ts character varying,
    gated json NOT NULL
);

CREATE TABLE public.turn (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    ts character varying NOT NULL,
    author character varying NOT NULL,
    addressed boolean NOT NULL,
    event json NOT NULL,
    received_at double precision NOT NULL,
    sent_in_last_minute integer NOT NULL,
    state character varying NOT NULL,
    shows_waiting boolean NOT NULL,
    first_try_at double precision,
    task_id character varying,
    bare_messages json NOT NULL,
    marks json NOT NULL,
    posts json NOT NULL,
    stopped_by character varying,
    notice json NOT NULL,
    outcome character varying,
    ended_at double precision
);

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);

INSERT INTO public.alembic_version VALUES ('0001');

INSERT INTO public.audit VALUES ('705120e452e54e9e9e22700c28b2ca2b', 1641383963.6158512, 'opened', 'U0ALICE', '"action"', '234bbe6ca5ba49e585ab316695e52ad8', 'U0ALICE', 'default', 'C0OPS', '72dd047f-bad1-407c-a345-6d0e7c14a34d', 'd392f261604a3d3fb36e9b5b3554557c011130709f7372d1dd08c440d1272cae', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963592715');
INSERT INTO public.audit VALUES ('adf0c35f937a491da2fc57fb20c545df', 1641383963.8601837, 'vote', 'U0BOB', '""', '234bbe6ca5ba49e585ab316695e52ad8', 'U0ALICE', 'default', 'C0OPS', '72dd047f-bad1-407c-a345-6d0e7c14a34d', 'd392f261604a3d3fb36e9b5b3554557c011130709f7372d1dd08c440d1272cae', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963592715');
INSERT INTO public.audit VALUES ('080560b17c234feb90276f27b7086d7b', 1641383964.066757, 'opened', 'U0ALICE', '"action"', 'edfe675cba864b7999a2fa2b65fd6491', 'U0ALICE', 'default', 'C0OPS', '26ab82f6-3da3-4257-82d7-c4051c67dcae', '295e3bef6fce0fd57b198d53627e8e19f7d3cc6306d18df0bc6724a7aa7c57aa', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963874098');
INSERT INTO public.audit VALUES ('5e56c9d99f104475bcaef4bc75a43695', 1641383964.288326, 'vote', 'U0BOB', '""', 'edfe675cba864b7999a2fa2b65fd6491', 'U0ALICE', 'default', 'C0OPS', '26ab82f6-3da3-4257-82d7-c4051c67dcae', '295e3bef6fce0fd57b198d53627e8e19f7d3cc6306d18df0bc6724a7aa7c57aa', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963874098');
INSERT INTO public.audit VALUES ('c4af68f8f7084e73a12abbb495741083', 1641383964.3213363, 'vote', 'U0DANA', '""', 'edfe675cba864b7999a2fa2b65fd6491', 'U0ALICE', 'default', 'C0OPS', '26ab82f6-3da3-4257-82d7-c4051c67dcae', '295e3bef6fce0fd57b198d53627e8e19f7d3cc6306d18df0bc6724a7aa7c57aa', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963874098');
INSERT INTO public.audit VALUES ('b7abba5377df43e4afdd70362d6825ea', 1641383964.321377, 'approved', 'U0DANA', '"U0BOB U0DANA"', 'edfe675cba864b7999a2fa2b65fd6491', 'U0ALICE', 'default', 'C0OPS', '26ab82f6-3da3-4257-82d7-c4051c67dcae', '295e3bef6fce0fd57b198d53627e8e19f7d3cc6306d18df0bc6724a7aa7c57aa', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963874098');
INSERT INTO public.audit VALUES ('aed3922b4a5649b3b13032e22376ffb7', 1641383964.3273804, 'sending', '', '""', 'edfe675cba864b7999a2fa2b65fd6491', 'U0ALICE', 'default', 'C0OPS', '26ab82f6-3da3-4257-82d7-c4051c67dcae', '295e3bef6fce0fd57b198d53627e8e19f7d3cc6306d18df0bc6724a7aa7c57aa', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963874098');
INSERT INTO public.audit VALUES ('c43f5fbfb6974ce396619a5ee5cae648', 1641383964.3336017, 'taken', '', '""', 'edfe675cba864b7999a2fa2b65fd6491', 'U0ALICE', 'default', 'C0OPS', '26ab82f6-3da3-4257-82d7-c4051c67dcae', '295e3bef6fce0fd57b198d53627e8e19f7d3cc6306d18df0bc6724a7aa7c57aa', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963874098');
INSERT INTO public.audit VALUES ('88401640601e4c4f9089c8ce1f2959c4', 1641383964.3558187, 'opened', 'U0ALICE', '"action"', 'ba100adfe12c4a20a9941050aff2febe', 'U0ALICE', 'default', 'C0OPS', '26ab82f6-3da3-4257-82d7-c4051c67dcae', 'dbf1617ee71906afa4dee0983dd4020d6f4daf5e5065b54fc0d44496480bd0f8', 'http://127.0.0.1:33025/archives/C0OPS/p1641383963874098');
INSERT INTO public.audit VALUES ('57bf2e44bb304c629b53f869316864a5', 1641383964.7383125, 'opened', 'U0ALICE', '"action"', 'c1b6b9b746344dc68ccd632e05a27643', 'U0ALICE', 'default', 'C0OPS', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383964343683');
INSERT INTO public.audit VALUES ('77126afc0f5a4561b8141002f4e648ab', 1641383964.9573805, 'vote', 'U0BOB', '""', 'c1b6b9b746344dc68ccd632e05a27643', 'U0ALICE', 'default', 'C0OPS', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383964343683');
INSERT INTO public.audit VALUES ('d1af00a783a346a8b6da230302e6be46', 1641383965.0106072, 'vote', 'U0DANA', '""', 'c1b6b9b746344dc68ccd632e05a27643', 'U0ALICE', 'default', 'C0OPS', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383964343683');
INSERT INTO public.audit VALUES ('fa3f0906511247138a652374605bc8b2', 1641383965.0106437, 'approved', 'U0DANA', '"U0BOB U0DANA"', 'c1b6b9b746344dc68ccd632e05a27643', 'U0ALICE', 'default', 'C0OPS', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383964343683');
INSERT INTO public.audit VALUES ('a8d810ed524b479396198342b9b2e952', 1641383965.0154285, 'sending', '', '""', 'c1b6b9b746344dc68ccd632e05a27643', 'U0ALICE', 'default', 'C0OPS', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383964343683');
INSERT INTO public.audit VALUES ('affd7f26a688471396eadef4fc91150b', 1641383965.22277, 'not_taken', '', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."', 'c1b6b9b746344dc68ccd632e05a27643', 'U0ALICE', 'default', 'C0OPS', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383964343683');
INSERT INTO public.audit VALUES ('ecd353dedcce4e0ca093e291fe0a01db', 1641383965.2228308, 'opened', 'U0ALICE', '"action"', '4dddd3d2920d48ee9cc092a178cfc232', 'U0ALICE', 'default', 'C0OPS', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383964343683');
INSERT INTO public.audit VALUES ('ea7fd877bfbf40dcb1a6379f367e24ec', 1641383965.4617875, 'opened', 'U0ALICE', '"action"', '086396204d61442eb856c20341ee0415', 'U0ALICE', 'default', 'C0OPS', '1ea9e005-a7cf-4097-ac00-66e28f271786', '2e42a3ebbda4db2b2f27dfd579ad00c8aa054d9bf4f44f588abcbd201fa5083c', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965233560');
INSERT INTO public.audit VALUES ('b134b2c7862f48a1af6ddc45d70bd70b', 1641383965.680222, 'vote', 'U0BOB', '""', '086396204d61442eb856c20341ee0415', 'U0ALICE', 'default', 'C0OPS', '1ea9e005-a7cf-4097-ac00-66e28f271786', '2e42a3ebbda4db2b2f27dfd579ad00c8aa054d9bf4f44f588abcbd201fa5083c', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965233560');
INSERT INTO public.audit VALUES ('d2398f0e8bbd4d2abed38d23bde94ca9', 1641383965.7367952, 'vote', 'U0DANA', '""', '086396204d61442eb856c20341ee0415', 'U0ALICE', 'default', 'C0OPS', '1ea9e005-a7cf-4097-ac00-66e28f271786', '2e42a3ebbda4db2b2f27dfd579ad00c8aa054d9bf4f44f588abcbd201fa5083c', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965233560');
INSERT INTO public.audit VALUES ('6a5b61b998964b03aaea88a72079b3fa', 1641383965.736837, 'approved', 'U0DANA', '"U0BOB U0DANA"', '086396204d61442eb856c20341ee0415', 'U0ALICE', 'default', 'C0OPS', '1ea9e005-a7cf-4097-ac00-66e28f271786', '2e42a3ebbda4db2b2f27dfd579ad00c8aa054d9bf4f44f588abcbd201fa5083c', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965233560');
INSERT INTO public.audit VALUES ('f4a8bb33f9014b028880e5a4f1000001', 1641383965.7456656, 'overtaken', '', '"This was settled outside Slack, so no decision was sent from here."', '086396204d61442eb856c20341ee0415', 'U0ALICE', 'default', 'C0OPS', '1ea9e005-a7cf-4097-ac00-66e28f271786', '2e42a3ebbda4db2b2f27dfd579ad00c8aa054d9bf4f44f588abcbd201fa5083c', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965233560');
INSERT INTO public.audit VALUES ('2bd433f4349045ca893012c06ced8a07', 1641383965.7667768, 'opened', 'U0ALICE', '"action"', 'bba6940237874b68b28905089b66fa93', 'U0ALICE', 'default', 'C0OPS', '1ea9e005-a7cf-4097-ac00-66e28f271786', '4976123e520df7bdbc9b9c8066ea9458af30d3a23f5232047b666ca5c7b88a68', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965233560');
INSERT INTO public.audit VALUES ('bb98e402bbbb4da9a6acc5f7ba9c3882', 1641383966.1041622, 'opened', 'U0ALICE', '"action"', '0c70f93fa19f464986b30fa1f8cbd0c3', 'U0ALICE', 'default', 'C0OPS', '75c1c9e5-e3cf-4842-b488-7a69ae538309', '1a201eba5b58fe82976d1a073057a7f1d9ac98658ce2725de81a1570c593adea', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965878698');
INSERT INTO public.audit VALUES ('e0fc266db3c043a1b1131d4c311250ea', 1641383966.3292887, 'vote', 'U0BOB', '""', '0c70f93fa19f464986b30fa1f8cbd0c3', 'U0ALICE', 'default', 'C0OPS', '75c1c9e5-e3cf-4842-b488-7a69ae538309', '1a201eba5b58fe82976d1a073057a7f1d9ac98658ce2725de81a1570c593adea', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965878698');
INSERT INTO public.audit VALUES ('e35c541704f0435090c28f2d748c62c0', 1641383966.3569045, 'vote', 'U0DANA', '""', '0c70f93fa19f464986b30fa1f8cbd0c3', 'U0ALICE', 'default', 'C0OPS', '75c1c9e5-e3cf-4842-b488-7a69ae538309', '1a201eba5b58fe82976d1a073057a7f1d9ac98658ce2725de81a1570c593adea', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965878698');
INSERT INTO public.audit VALUES ('dd60025474cc4673a6e2e3da6d70da4a', 1641383966.3569446, 'approved', 'U0DANA', '"U0BOB U0DANA"', '0c70f93fa19f464986b30fa1f8cbd0c3', 'U0ALICE', 'default', 'C0OPS', '75c1c9e5-e3cf-4842-b488-7a69ae538309', '1a201eba5b58fe82976d1a073057a7f1d9ac98658ce2725de81a1570c593adea', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965878698');
INSERT INTO public.audit VALUES ('ca58fcd5669445b4b32fb7454bff6cdf', 1641383966.899487, 'opened', 'U0ALICE', '"action"', '2eeddff72cf1441fae1e22be0c0a75ae', 'U0ALICE', 'default', 'C0OPS', 'f8985435-0bfb-4953-923e-fc8dd05679a9', '580423e0db0622c61def2cdc8198ceceffcf6163e600ceb5335a53304237904a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383966877093');
INSERT INTO public.audit VALUES ('c18ff0ed07294d46aef465dba62d86dc', 1641383967.1194072, 'vote', 'U0BOB', '""', '2eeddff72cf1441fae1e22be0c0a75ae', 'U0ALICE', 'default', 'C0OPS', 'f8985435-0bfb-4953-923e-fc8dd05679a9', '580423e0db0622c61def2cdc8198ceceffcf6163e600ceb5335a53304237904a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383966877093');
INSERT INTO public.audit VALUES ('ea7167b5a98c496eb5751a58e077f8f7', 1641383966.3639371, 'sending', '', '""', '0c70f93fa19f464986b30fa1f8cbd0c3', 'U0ALICE', 'default', 'C0OPS', '75c1c9e5-e3cf-4842-b488-7a69ae538309', '1a201eba5b58fe82976d1a073057a7f1d9ac98658ce2725de81a1570c593adea', 'http://127.0.0.1:33025/archives/C0OPS/p1641383965878698');
INSERT INTO public.audit VALUES ('dd6cc8a63a0a40a69c397f461001b83e', 1641383967.3859906, 'moved_on', '', '"I did not hear back from the agent, but its task has moved on."', '2eeddff72cf1441fae1e22be0c0a75ae', 'U0ALICE', 'default', 'C0OPS', 'f8985435-0bfb-4953-923e-fc8dd05679a9', '580423e0db0622c61def2cdc8198ceceffcf6163e600ceb5335a53304237904a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383966877093');
INSERT INTO public.audit VALUES ('66fabb526d6b428280c6c93de565334b', 1641383967.1739287, 'vote', 'U0DANA', '""', '2eeddff72cf1441fae1e22be0c0a75ae', 'U0ALICE', 'default', 'C0OPS', 'f8985435-0bfb-4953-923e-fc8dd05679a9', '580423e0db0622c61def2cdc8198ceceffcf6163e600ceb5335a53304237904a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383966877093');
INSERT INTO public.audit VALUES ('185199601ad2499193a607a8c1e882b0', 1641383967.1739671, 'approved', 'U0DANA', '"U0BOB U0DANA"', '2eeddff72cf1441fae1e22be0c0a75ae', 'U0ALICE', 'default', 'C0OPS', 'f8985435-0bfb-4953-923e-fc8dd05679a9', '580423e0db0622c61def2cdc8198ceceffcf6163e600ceb5335a53304237904a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383966877093');
INSERT INTO public.audit VALUES ('ed814e59dd2b43bebef6d6191615046e', 1641383967.1796067, 'sending', '', '""', '2eeddff72cf1441fae1e22be0c0a75ae', 'U0ALICE', 'default', 'C0OPS', 'f8985435-0bfb-4953-923e-fc8dd05679a9', '580423e0db0622c61def2cdc8198ceceffcf6163e600ceb5335a53304237904a', 'http://127.0.0.1:33025/archives/C0OPS/p1641383966877093');

INSERT INTO public.audit_action VALUES ('d392f261604a3d3fb36e9b5b3554557c011130709f7372d1dd08c440d1272cae', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "fcff640c-1a75-4509-a0ea-a093aebb1057", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('295e3bef6fce0fd57b198d53627e8e19f7d3cc6306d18df0bc6724a7aa7c57aa', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "2ea48725-2c00-4956-856c-8b0c0a17974a", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('dbf1617ee71906afa4dee0983dd4020d6f4daf5e5065b54fc0d44496480bd0f8', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "cabaf7ed-c2d3-4ec1-8d3d-94617ebaffff", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('ad87222ae36bad3356d1b47bf106c6a40056419c9d857ce5202daafde0c6b07a', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "24de7e42-0892-4055-838a-911eb75850da", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('2e42a3ebbda4db2b2f27dfd579ad00c8aa054d9bf4f44f588abcbd201fa5083c', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "4fcae4ae-c8f6-4196-b7f5-919270a48a2b", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('4976123e520df7bdbc9b9c8066ea9458af30d3a23f5232047b666ca5c7b88a68', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b27c4b03-4e10-4814-a72b-76add2103336", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('1a201eba5b58fe82976d1a073057a7f1d9ac98658ce2725de81a1570c593adea', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "be137644-6bf5-4211-8744-eb4a0d4596db", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('580423e0db0622c61def2cdc8198ceceffcf6163e600ceb5335a53304237904a', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "cff01beb-9e29-4bc0-b854-e8b864e5d7cc", "tool": "refund_order", "arguments": {"order": 0}}}]');

INSERT INTO public.gate VALUES ('c1b6b9b746344dc68ccd632e05a27643', 'T0SANDBOX:C0OPS:1641383964.343683', 'C0OPS:1641383964.343683', 'U0ALICE', 'default', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'd6b9e2dbfd5c6e7ec91ac79ba00110245fbce31a84f05c6dd56ea1bd83ed12fa', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "24de7e42-0892-4055-838a-911eb75850da", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641383964.7382438, 1641383965.0105143, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."');
INSERT INTO public.gate VALUES ('234bbe6ca5ba49e585ab316695e52ad8', 'T0SANDBOX:C0OPS:1641383963.592715', 'C0OPS:1641383963.592715', 'U0ALICE', 'default', '72dd047f-bad1-407c-a345-6d0e7c14a34d', 'f5ecd4b93fdbd7788210bff555c6778661ceb64433259803d9fe1fd34ad15e40', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "fcff640c-1a75-4509-a0ea-a093aebb1057", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641383963.6157672, 1641384023.8651316, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""');
INSERT INTO public.gate VALUES ('4dddd3d2920d48ee9cc092a178cfc232', 'T0SANDBOX:C0OPS:1641383964.343683', 'C0OPS:1641383964.343683', 'U0ALICE', 'default', '4455b014-f66e-42e9-adc3-2968ac2ec727', 'd6b9e2dbfd5c6e7ec91ac79ba00110245fbce31a84f05c6dd56ea1bd83ed12fa', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "24de7e42-0892-4055-838a-911eb75850da", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641383965.2227874, 1641384025.222802, false, '[]', NULL, '[]', '""', '[]', '""');
INSERT INTO public.gate VALUES ('edfe675cba864b7999a2fa2b65fd6491', 'T0SANDBOX:C0OPS:1641383963.874098', 'C0OPS:1641383963.874098', 'U0ALICE', 'default', '26ab82f6-3da3-4257-82d7-c4051c67dcae', 'ceb6fcdbad0af0e68e6ab160c92f45798756de7965c7542199a4ab1191cca0e1', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "2ea48725-2c00-4956-856c-8b0c0a17974a", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641383964.0666797, 1641383964.3212292, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""');
INSERT INTO public.gate VALUES ('ba100adfe12c4a20a9941050aff2febe', 'T0SANDBOX:C0OPS:1641383963.874098', 'C0OPS:1641383963.874098', 'U0ALICE', 'default', '26ab82f6-3da3-4257-82d7-c4051c67dcae', '6234cda3ca55d65abead6fa4991e045ed1bb5cbb648b7d360bfae55695e173f0', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "cabaf7ed-c2d3-4ec1-8d3d-94617ebaffff", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641383964.355703, 1641384024.3557246, false, '[]', NULL, '[]', '""', '[]', '""');
INSERT INTO public.gate VALUES ('0c70f93fa19f464986b30fa1f8cbd0c3', 'T0SANDBOX:C0OPS:1641383965.878698', 'C0OPS:1641383965.878698', 'U0ALICE', 'default', '75c1c9e5-e3cf-4842-b488-7a69ae538309', '70ce3c154a4b0203fe3d8f7bcbb024f8d900015fec01e8cc864e9b1c75cacc3c', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "be137644-6bf5-4211-8744-eb4a0d4596db", "tool": "refund_order", "arguments": {"order": 0}}}]', 'sending', 1641383966.104082, 1641383966.3567984, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""');
INSERT INTO public.gate VALUES ('086396204d61442eb856c20341ee0415', 'T0SANDBOX:C0OPS:1641383965.233560', 'C0OPS:1641383965.233560', 'U0ALICE', 'default', '1ea9e005-a7cf-4097-ac00-66e28f271786', 'a35078e33a8334cf8e49eeab36bcf68326356d79fde1ac950f2d2b3598fc1038', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "4fcae4ae-c8f6-4196-b7f5-919270a48a2b", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641383965.4616609, 1641383965.7366717, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"This was settled outside Slack, so no decision was sent from here."');
INSERT INTO public.gate VALUES ('bba6940237874b68b28905089b66fa93', 'T0SANDBOX:C0OPS:1641383965.233560', 'C0OPS:1641383965.233560', 'U0ALICE', 'default', '1ea9e005-a7cf-4097-ac00-66e28f271786', 'ec1cbc157a1052ab1ed3e03fab6313362e7980487f817753fcde29ba5f5cdaba', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b27c4b03-4e10-4814-a72b-76add2103336", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641383965.766708, 1641384025.766725, false, '[]', NULL, '[]', '""', '[]', '""');
INSERT INTO public.gate VALUES ('2eeddff72cf1441fae1e22be0c0a75ae', 'T0SANDBOX:C0OPS:1641383966.877093', 'C0OPS:1641383966.877093', 'U0ALICE', 'default', 'f8985435-0bfb-4953-923e-fc8dd05679a9', '4350fc414827e987529b842ccb6a09cd7d111f0bd72933db4f961bf7b8f9dbf6', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "cff01beb-9e29-4bc0-b854-e8b864e5d7cc", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641383966.8994215, 1641383967.1738212, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"I did not hear back from the agent, but its task has moved on."');

INSERT INTO public.procrastinate_events VALUES (5, 3, 'deferred', '2022-01-05 11:59:23.075567+00');
INSERT INTO public.procrastinate_events VALUES (6, 3, 'started', '2022-01-05 11:59:23.076498+00');
INSERT INTO public.procrastinate_events VALUES (28, 17, 'deferred', '2022-01-05 11:59:26.347523+00');
INSERT INTO public.procrastinate_events VALUES (29, 17, 'started', '2022-01-05 11:59:26.348886+00');
INSERT INTO public.procrastinate_events VALUES (32, 19, 'deferred', '2022-01-05 11:59:27.111976+00');
INSERT INTO public.procrastinate_events VALUES (33, 19, 'started', '2022-01-05 11:59:27.165031+00');
INSERT INTO public.procrastinate_events VALUES (34, 21, 'deferred', '2022-01-05 11:59:27.692443+00');
INSERT INTO public.procrastinate_events VALUES (35, 21, 'started', '2022-01-05 11:59:27.693805+00');
INSERT INTO public.procrastinate_events VALUES (36, 22, 'deferred', '2022-01-05 11:59:28.214937+00');
INSERT INTO public.procrastinate_events VALUES (37, 22, 'started', '2022-01-05 11:59:28.216425+00');
INSERT INTO public.procrastinate_events VALUES (38, 23, 'deferred', '2022-01-05 11:59:29.236484+00');
INSERT INTO public.procrastinate_events VALUES (39, 23, 'started', '2022-01-05 11:59:29.238214+00');
INSERT INTO public.procrastinate_events VALUES (40, 24, 'deferred', '2022-01-05 11:59:29.2465+00');
INSERT INTO public.procrastinate_events VALUES (41, 24, 'started', '2022-01-05 11:59:29.249024+00');

INSERT INTO public.procrastinate_jobs VALUES (3, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641383963.072814', 'T0SANDBOX:C0OPS:1641383963.072814', '{"thread_id": "T0SANDBOX:C0OPS:1641383963.072814"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (17, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641383965.878698', 'T0SANDBOX:C0OPS:1641383965.878698', '{"thread_id": "T0SANDBOX:C0OPS:1641383965.878698"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (19, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641383966.877093', 'T0SANDBOX:C0OPS:1641383966.877093', '{"thread_id": "T0SANDBOX:C0OPS:1641383966.877093"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (21, 'default', 'advance', 0, 'T0SANDBOX:D0ALICE:1641383967.689259', 'T0SANDBOX:D0ALICE:1641383967.689259', '{"thread_id": "T0SANDBOX:D0ALICE:1641383967.689259"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (22, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641383968.211297', 'T0SANDBOX:C0GENERAL:1641383968.211297', '{"thread_id": "T0SANDBOX:C0GENERAL:1641383968.211297"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (23, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641383962.787628', 'T0SANDBOX:C0GENERAL:1641383962.787628', '{"thread_id": "T0SANDBOX:C0GENERAL:1641383962.787628"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (24, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641383969.238450', 'T0SANDBOX:C0GENERAL:1641383969.238450', '{"thread_id": "T0SANDBOX:C0GENERAL:1641383969.238450"}', 'doing', NULL, 0, false, 1);

INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES (1, '2022-01-05 11:59:29.213445+00');

INSERT INTO public.spend VALUES (1, 1641383962.818969, '{"at": 1641383962.818969, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (2, 1641383962.834111, '{"at": 1641383962.834111, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (3, 1641383963.0649698, '{"at": 1641383963.0649698, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (4, 1641383963.0863442, '{"at": 1641383963.0863442, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (5, 1641383963.5880423, '{"at": 1641383963.5880423, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (6, 1641383963.6096818, '{"at": 1641383963.6096818, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (7, 1641383963.6269577, '{"at": 1641383963.6269577, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (8, 1641383963.6307867, '{"at": 1641383963.6307867, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (9, 1641383963.8339963, '{"at": 1641383963.8339963, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (10, 1641383963.8578935, '{"at": 1641383963.8578935, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (11, 1641383963.870009, '{"at": 1641383963.870009, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (12, 1641383964.0596633, '{"at": 1641383964.0596633, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (13, 1641383964.2683392, '{"at": 1641383964.2683392, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (14, 1641383964.286178, '{"at": 1641383964.286178, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (15, 1641383964.2968993, '{"at": 1641383964.2968993, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (16, 1641383964.317561, '{"at": 1641383964.317561, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (17, 1641383964.3280206, '{"at": 1641383964.3280206, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (18, 1641383964.3362658, '{"at": 1641383964.3362658, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (19, 1641383964.3506744, '{"at": 1641383964.3506744, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (20, 1641383964.5024881, '{"at": 1641383964.5024881, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (21, 1641383964.731405, '{"at": 1641383964.731405, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (22, 1641383964.938654, '{"at": 1641383964.938654, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (23, 1641383964.9548042, '{"at": 1641383964.9548042, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (24, 1641383964.9649434, '{"at": 1641383964.9649434, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (25, 1641383965.0083988, '{"at": 1641383965.0083988, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (26, 1641383965.017168, '{"at": 1641383965.017168, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (27, 1641383965.2282643, '{"at": 1641383965.2282643, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (28, 1641383965.2321067, '{"at": 1641383965.2321067, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (29, 1641383965.4542713, '{"at": 1641383965.4542713, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (30, 1641383965.6624289, '{"at": 1641383965.6624289, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (31, 1641383965.6779637, '{"at": 1641383965.6779637, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (32, 1641383965.6877732, '{"at": 1641383965.6877732, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (33, 1641383965.7337723, '{"at": 1641383965.7337723, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (34, 1641383965.7470999, '{"at": 1641383965.7470999, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1, "chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (35, 1641383965.7556705, '{"at": 1641383965.7556705, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (36, 1641383965.7633064, '{"at": 1641383965.7633064, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (37, 1641383965.8697839, '{"at": 1641383965.8697839, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (38, 1641383966.0956216, '{"at": 1641383966.0956216, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (41, 1641383966.3369668, '{"at": 1641383966.3369668, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (43, 1641383966.3649306, '{"at": 1641383966.3649306, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (49, 1641383967.1261318, '{"at": 1641383967.1261318, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (50, 1641383967.1715214, '{"at": 1641383967.1715214, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (51, 1641383967.1796858, '{"at": 1641383967.1796858, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (53, 1641383967.395277, '{"at": 1641383967.395277, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 2, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (54, 1641383967.6854475, '{"at": 1641383967.6854475, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 2, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (55, 1641383967.704957, '{"at": 1641383967.704957, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 2, "STREAM": 2}, "pauses": {}}');
INSERT INTO public.spend VALUES (56, 1641383968.2053518, '{"at": 1641383968.2053518, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 2, "STREAM": 2}, "pauses": {}}');
INSERT INTO public.spend VALUES (58, 1641383969.2562842, '{"at": 1641383969.2562842, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 3, "STREAM": 2}, "pauses": {}}');
INSERT INTO public.spend VALUES (59, 1641383969.4549682, '{"at": 1641383969.4549682, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 3, "STREAM": 2}, "pauses": {}}');
INSERT INTO public.spend VALUES (39, 1641383966.3062716, '{"at": 1641383966.3062716, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (46, 1641383966.8926826, '{"at": 1641383966.8926826, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (47, 1641383967.1003149, '{"at": 1641383967.1003149, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (52, 1641383967.3883471, '{"at": 1641383967.3883471, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 2, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (57, 1641383969.222516, '{"at": 1641383969.222516, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 3, "STREAM": 2}, "pauses": {}}');
INSERT INTO public.spend VALUES (40, 1641383966.326919, '{"at": 1641383966.326919, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (42, 1641383966.354474, '{"at": 1641383966.354474, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO public.spend VALUES (44, 1641383966.3738086, '{"at": 1641383966.3738086, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (45, 1641383966.8738396, '{"at": 1641383966.8738396, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO public.spend VALUES (48, 1641383967.11717, '{"at": 1641383967.11717, "replica": "fbc54e7794cf46049fe05819ab4681ff", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641383962.847833', 'C0GENERAL', '1641383962.847833', '["U0ALICE"]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641383963.072814', 'C0OPS', '1641383963.072814', '["U0ALICE"]', 1, 1641384023.0783088, 1641383964.0899298, 'default', '47e458cf-ecef-45e4-ba5b-b3066650564c', false, '1641383963.072814', '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641383965.878698', 'C0OPS', '1641383965.878698', '["U0ALICE"]', 3, 1641384026.3502975, 1641383967.3797293, 'default', '74bd6bdd-ef00-403b-99c5-93154af9b598', false, '1641383965.878698', '[1641383966.104082, 1641383966.3569198]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641383963.592715', 'C0OPS', '1641383963.592715', '["U0ALICE"]', 2, 1641384023.8651316, NULL, 'default', 'c9e992f4-ccbd-4acd-947d-585a691ccfde', false, '1641383963.592715', '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641383964.343683', 'C0OPS', '1641383964.343683', '["U0ALICE"]', 2, 1641384025.222802, NULL, 'default', '1d9dbaae-d2a1-42c9-8184-6b9d7b2be9b7', false, '1641383964.343683', '[1641383964.7382438, 1641383965.0106215]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641383963.874098', 'C0OPS', '1641383963.874098', '["U0ALICE"]', 2, 1641384024.3557246, NULL, 'default', '6ea656e0-4e17-4191-82b3-c7f798a69c97', false, '1641383963.874098', '[1641383964.0666797, 1641383964.321352]');
INSERT INTO public.thread VALUES ('T0SANDBOX:D0ALICE:1641383967.689259', 'D0ALICE', '1641383967.689259', '["U0ALICE"]', 1, 1641384027.6953008, 1641383968.7086394, 'default', 'e6e0ce8a-9c5c-4864-b762-e5f17f8efa79', false, '1641383967.689259', '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641383965.233560', 'C0OPS', '1641383965.233560', '["U0ALICE"]', 2, 1641384025.766725, NULL, 'default', 'a9d506c3-b9f9-4403-942f-e231a685f809', false, '1641383965.233560', '[1641383965.4616609, 1641383965.7368107]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641383968.211297', 'C0GENERAL', '1641383968.211297', '["U0ALICE"]', 1, 1641384028.2179773, 1641383970.2275183, 'default', 'cb3b03b9-f5e2-4e6a-8996-642c1e4e086e', false, '1641383968.211297', '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641383969.238450', 'C0GENERAL', '1641383969.238450', '["U0BOB"]', 1, 1641384029.2506554, 1641383970.2534068, NULL, NULL, false, NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641383962.787628', 'C0GENERAL', '1641383962.787628', '["U0ALICE"]', 2, 1641384029.2403555, 1641383970.4574695, 'default', 'b1010c93-a234-4d1d-8cdb-a3fa80b11da9', true, '1641383962.787628', '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641383966.877093', 'C0OPS', '1641383966.877093', '["U0ALICE"]', 2, 1641384027.167141, 1641383968.3975728, 'default', 'd137f8b0-dec2-4692-843b-feabab92e682', false, '1641383966.877093', '[1641383966.8994215, 1641383967.173943]');

INSERT INTO public.turn VALUES ('C0OPS:1641383963.592715', 'T0SANDBOX:C0OPS:1641383963.592715', '1641383963.592715', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641383963.5930784, 3, 'parked', false, 1641383963.6033628, '72dd047f-bad1-407c-a345-6d0e7c14a34d', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383963.592715", "at": 1641383963.6108785, "ts": "1641383963.612836"}, "234bbe6ca5ba49e585ab316695e52ad8.card": {"digest": "796e9e57353e9fa55ffbeed96e9ba1de9456dfea0a0e7f6cc1fa228c69f2270a", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383963.592715", "at": 1641383963.8354247, "ts": "1641383963.837891"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0GENERAL:1641383962.787628', 'T0SANDBOX:C0GENERAL:1641383962.787628', '1641383962.787628', 'U0ALICE', true, '{}', 1641383962.7890384, 0, 'done', false, 1641383962.8226876, 'b4ba59aa-ebfe-4cbe-9c88-8d1dd465f900', '[]', '[]', '{"0.0": {"digest": "6e19585fc4608f9fd515fd250ffd7b04b405095f2ec4898cff54e4785674ef15", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1641383962.787628", "at": 1641383962.835718, "ts": "1641383962.839478"}}', NULL, '""', 'completed', 1641383962.842282);
INSERT INTO public.turn VALUES ('C0GENERAL:1641383962.847833', 'T0SANDBOX:C0GENERAL:1641383962.847833', '1641383962.847833', 'U0ALICE', true, '{"text": "<@U0BOT> quick, the one that was not heard"}', 1641383962.8500898, 1, 'done', false, 1641383962.8635185, NULL, '[]', '[]', '{"0.notice": {"digest": "e1706e4d5030945fbf607a6bbcaae4ef9c9083fd33fceac0af0eeea86c3b97c0", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1641383962.847833", "at": 1641383963.0663729, "ts": "1641383963.068701"}}', NULL, '""', 'doubtful', 1641383963.070357);
INSERT INTO public.turn VALUES ('C0OPS:1641383963.874098', 'T0SANDBOX:C0OPS:1641383963.874098', '1641383963.874098', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641383963.8745763, 4, 'parked', false, 1641383963.8864632, '26ab82f6-3da3-4257-82d7-c4051c67dcae', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383963.874098", "at": 1641383964.0611503, "ts": "1641383964.063675"}, "edfe675cba864b7999a2fa2b65fd6491.card": {"digest": "d33a315f54ff5854121c25c90a95f522b473781fcd946c5010878827a9074bb7", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383963.874098", "at": 1641383964.270039, "ts": "1641383964.272879"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "streaming": false, "channel": "C0OPS", "thread_ts": "1641383963.874098", "at": 1641383964.3386831, "ts": "1641383964.343107"}, "ba100adfe12c4a20a9941050aff2febe.card": {"digest": "5d9ed3644b57c8f07d6811a7c380afd955001703248f4a499ab5ffb813a4da3f", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383963.874098", "at": 1641383964.5038924, "ts": "1641383964.506080"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0OPS:1641383963.072814', 'T0SANDBOX:C0OPS:1641383963.072814', '1641383963.072814', 'U0ALICE', true, '{"text": "<@U0BOT> talk"}', 1641383963.073149, 2, 'running', false, 1641383963.080657, '23d7319e-a4c9-458f-8ebc-d2edc098f0be', '[]', '[]', '{"0.0": {"digest": "", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383963.072814", "at": 1641383963.0876012, "ts": "1641383963.089207"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0OPS:1641383964.343683', 'T0SANDBOX:C0OPS:1641383964.343683', '1641383964.343683', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641383964.344726, 5, 'parked', false, 1641383964.3637965, '4455b014-f66e-42e9-adc3-2968ac2ec727', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383964.343683", "at": 1641383964.7329383, "ts": "1641383964.735719"}, "c1b6b9b746344dc68ccd632e05a27643.card": {"digest": "12537f6e7cce47bc768fcdb1ac05ae765eafbeb9f4170e59e207463240a7bed1", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383964.343683", "at": 1641383964.9404068, "ts": "1641383964.942950"}, "4dddd3d2920d48ee9cc092a178cfc232.card": {"digest": "547dce101b5ab2f95a6c85f32ea351a9dd0f6710c032bbeccd58d20267bd8bc9", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383964.343683", "at": 1641383965.2332277, "ts": "1641383965.242708"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0GENERAL:1641383969.238450', 'T0SANDBOX:C0GENERAL:1641383969.238450', '1641383969.238450', 'U0BOB', true, '{}', 1641383969.2390356, 0, 'telling', false, NULL, NULL, '[]', '[]', '{}', NULL, '"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."', 'command', NULL);
INSERT INTO public.turn VALUES ('C0OPS:1641383965.233560', 'T0SANDBOX:C0OPS:1641383965.233560', '1641383965.233560', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641383965.2393994, 6, 'parked', false, 1641383965.2512338, '1ea9e005-a7cf-4097-ac00-66e28f271786', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383965.233560", "at": 1641383965.4557886, "ts": "1641383965.458539"}, "086396204d61442eb856c20341ee0415.card": {"digest": "c2d59ccfb8496c4d45888cf5ee10ef1f173ba06f6c7ef72583fb17cfb1794618", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383965.233560", "at": 1641383965.6640372, "ts": "1641383965.666659"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "streaming": false, "channel": "C0OPS", "thread_ts": "1641383965.233560", "at": 1641383965.7504995, "ts": "1641383965.759178"}, "bba6940237874b68b28905089b66fa93.card": {"digest": "86bd2f1e3662e858245dd71ea78de5f9cc43c71c7c8d50c5c3e1d10e3c18a5fa", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383965.233560", "at": 1641383965.871184, "ts": "1641383965.873476"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0OPS:1641383965.878698', 'T0SANDBOX:C0OPS:1641383965.878698', '1641383965.878698', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641383965.8792155, 7, 'parked', false, 1641383965.891598, '75c1c9e5-e3cf-4842-b488-7a69ae538309', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383965.878698", "at": 1641383966.0985584, "ts": "1641383966.101023"}, "0c70f93fa19f464986b30fa1f8cbd0c3.card": {"digest": "038510a971fa3b5f47ad0ed140683762313ec260fd6d42e708d09855618ae0d6", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383965.878698", "at": 1641383966.3083673, "ts": "1641383966.311340"}, "1.0": {"digest": "", "streaming": true, "channel": "C0OPS", "thread_ts": "1641383965.878698", "at": 1641383966.3755214, "ts": "1641383966.378863"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('D0ALICE:1641383967.689259', 'T0SANDBOX:D0ALICE:1641383967.689259', '1641383967.689259', 'U0ALICE', true, '{"text": "talk"}', 1641383967.6895123, 9, 'running', false, 1641383967.6976979, '479f7364-1c6c-45c6-ac2a-548337e164dc', '[]', '[]', '{"0.0": {"digest": "", "streaming": true, "channel": "D0ALICE", "thread_ts": "1641383967.689259", "at": 1641383967.7062213, "ts": "1641383967.707897"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0OPS:1641383966.877093', 'T0SANDBOX:C0OPS:1641383966.877093', '1641383966.877093', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641383966.8773866, 8, 'running', false, 1641383966.8871145, 'f8985435-0bfb-4953-923e-fc8dd05679a9', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383966.877093", "at": 1641383966.8942847, "ts": "1641383966.897138"}, "2eeddff72cf1441fae1e22be0c0a75ae.card": {"digest": "", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383966.877093", "at": 1641383967.101815, "ts": "1641383967.104640"}, "1.0": {"digest": "", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383966.877093", "at": 1641383967.3934398, "ts": "1641383967.396848"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0GENERAL:1641383968.211297', 'T0SANDBOX:C0GENERAL:1641383968.211297', '1641383968.211297', 'U0ALICE', true, '{"text": "<@U0BOT> silent"}', 1641383968.2116547, 10, 'running', false, 1641383968.2202315, '9c857040-23a8-4203-8494-f9e3f1dab1f3', '[]', '[]', '{"0.0": {"digest": "", "placeholder": true, "channel": "C0GENERAL", "thread_ts": "1641383968.211297", "at": 1641383969.2240043, "ts": "1641383969.226569"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0GENERAL:1641383969.230699', 'T0SANDBOX:C0GENERAL:1641383962.787628', '1641383969.230699', 'U0ALICE', true, '{}', 1641383969.2322912, 8, 'telling', false, NULL, NULL, '[]', '[]', '{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1641383962.787628", "at": 1641383969.4571908}}', NULL, '"I will answer only mentions in this thread, until someone mentions me with `unmute`."', 'command', NULL);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 41, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 24, true);

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.audit_action
    ADD CONSTRAINT audit_action_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.gate
    ADD CONSTRAINT gate_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.login
    ADD CONSTRAINT login_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.signal
    ADD CONSTRAINT signal_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.spend
    ADD CONSTRAINT spend_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.thread
    ADD CONSTRAINT thread_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.turn
    ADD CONSTRAINT turn_pkey PRIMARY KEY (id);

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);

CREATE INDEX ix_audit_at ON public.audit USING btree (at);

CREATE INDEX ix_gate_state ON public.gate USING btree (state);

CREATE INDEX ix_gate_turn_id ON public.gate USING btree (turn_id);

CREATE INDEX ix_signal_thread_id ON public.signal USING btree (thread_id);

CREATE INDEX ix_thread_wake_at ON public.thread USING btree (wake_at);

CREATE INDEX ix_turn_author ON public.turn USING btree (author, received_at);

CREATE INDEX ix_turn_ended_at ON public.turn USING btree (ended_at);

CREATE INDEX ix_turn_thread ON public.turn USING btree (thread_id, state);

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();

CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
